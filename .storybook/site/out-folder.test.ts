import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { writeInto } from '../../scripts/package/write.ts';
import { checkOutFolder } from './out-folder.ts';

let folder: string;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(tmpdir(), 'detent-out-'));
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

it('takes a new folder, an empty one and an earlier build', () => {
  expect(() => checkOutFolder(path.join(folder, 'new/site'))).not.toThrow();
  expect(() => checkOutFolder(folder)).not.toThrow();
  for (const file of ['iframe.html', 'sb-manager/runtime.js', 'llms.txt']) writeInto(folder, file, '');
  expect(() => checkOutFolder(folder)).not.toThrow();
});

it('refuses a file', () => {
  writeInto(folder, 'notes.txt', 'ours');
  expect(() => checkOutFolder(path.join(folder, 'notes.txt'))).toThrow('is a file, not a folder');
});

it("stops the build from deleting someone's own site", () => {
  writeInto(folder, 'iframe.html', 'ours');
  const command = [path.join(import.meta.dirname, 'build.ts'), '--out', folder];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect(stderr).toContain(`--out ${folder} holds files that the build would delete.`);
  expect(status).toBe(1);
  expect(fs.readFileSync(path.join(folder, 'iframe.html'), 'utf8')).toBe('ours');
});
