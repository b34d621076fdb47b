/** Runs the real command on a copy of the project with planted changes. */
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, inject, it } from 'vitest';
import { projectRoot } from '../../scripts/package/entries.ts';
import { exportWorkingTree } from './review/git.ts';
import { countSnapshots } from './snapshots.ts';

const planted = (stories: string) => `import { html } from 'lit';
export default { title: 'Planted' };
export const Steady = { render: () => html\`<dt-panel><dt-key>Go</dt-key></dt-panel>\` };
${stories}`;

it('reports a small change to one finish, new and removed stories, and those that throw or are blank', () => {
  const copy = path.join(inject('scratch'), 'visual-review');
  exportWorkingTree(projectRoot, copy);
  const stories = path.join(copy, 'stories/planted.stories.ts');
  fs.writeFileSync(stories, planted(`export const Leaving = { render: () => html\`Bye\` };`));
  for (const command of [
    'init',
    'add .',
    '-c user.name=Test -c user.email=test@example.com commit -m Base',
  ]) {
    execFileSync('git', command.split(' '), { cwd: copy, stdio: 'pipe' });
  }
  fs.symlinkSync(path.join(projectRoot, 'node_modules'), path.join(copy, 'node_modules'));

  fs.writeFileSync(
    stories,
    planted(`export const Arriving = { render: () => html\`Hello\` };
export const Throwing = { render() { throw new Error('Planted fault'); } };
export const Failing = { render: () => html\`Hello\`, play() { throw new Error('Planted play'); } };
export const Empty = { render: () => html\`<div style="width: 99px; height: 99px"></div>\` };`),
  );
  const walnutFile = path.join(copy, 'tokens/finishes/walnut.tokens.json');
  const walnut = JSON.parse(fs.readFileSync(walnutFile, 'utf8'));
  walnut.color.key.$value.components[0] += 2 / 255;
  fs.writeFileSync(walnutFile, JSON.stringify(walnut));

  const options = ['--story', 'planted', '--finish', 'walnut,paper'];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['tests/visual/review/command.ts', ...options],
    {
      cwd: copy,
      encoding: 'utf8',
    },
  );
  expect(
    stdout
      .split('\n')
      .filter((line) => line.startsWith('  '))
      .sort(),
    stderr,
  ).toEqual([
    '  Planted/Arriving: 4 new',
    '  Planted/Empty: failed. It came out blank.',
    '  Planted/Failing: failed. Planted play',
    '  Planted/Leaving: 4 removed',
    '  Planted/Steady: 2 changed',
    '  Planted/Throwing: failed. Planted fault',
    '  paper: 6 failed, 2 new, 2 removed',
    '  walnut: 6 failed, 2 changed, 2 new, 2 removed',
  ]);
  expect(status).toBe(2);
});

it('keeps a Chromatic build under 400 snapshots', () => {
  const count = countSnapshots();
  expect(count).toBeGreaterThan(100);
  expect(count).toBeLessThan(400);
});
