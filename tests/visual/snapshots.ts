import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { modes } from '../../kit/integrations/storybook/index.ts';
import { storybookCommand } from '../../scripts/storybook-command.ts';
import { readStories } from './review/site.ts';

const project = path.resolve(import.meta.dirname, '../..');

/** Counts from the story index, which takes seconds, and not from a build. Only the prose guides are left out. */
export function countSnapshots(): number {
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'detent-index-'));
  try {
    const index = path.join(folder, 'index.json');
    const options = ['index', '--output-file', index, '--disable-telemetry'];
    execFileSync(process.execPath, [storybookCommand(project), ...options], { cwd: project, stdio: 'pipe' });
    return readStories(index).length * Object.keys(modes).length;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
