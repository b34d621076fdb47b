import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const root = path.resolve(import.meta.dirname, '../..');
const needed = [
  'package.json',
  'scripts',
  'originals/zap/engine',
  'originals/zap/table',
  'originals/shared/engine',
];

it('names the wrong entries of a table and no others, and `deals` mends them', () => {
  const copy = mkdtempSync(path.join(tmpdir(), 'zap-verify-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of needed) cpSync(path.join(root, name), path.join(copy, name), { recursive: true });
  const run = (script: string) => spawnSync(process.execPath, [script], { cwd: copy, encoding: 'utf8' });
  const file = path.join(copy, 'originals/zap/engine/table.ts');
  const committed = readFileSync(file, 'utf8');
  writeFileSync(file, committed.replace(/(levels: '.{6})./, '$1z').replace(/('2028-02': '.{28})./, '$1z'));

  const { status, stderr } = run('scripts/zap-verify.ts');
  expect(status).toBe(1);
  expect(stderr.match(/^.*(?=: the )/gm)).toEqual(['level 7', 'daily 2028-02-29']);
  expect(stderr).toContain('Proved 1126 of 1126');

  expect(run('scripts/zap-deals.ts').status).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe(committed);
});
