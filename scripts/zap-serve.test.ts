import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, it } from 'vitest';

it('refuses a port that is no number, in one line', () => {
  const command = [path.join(import.meta.dirname, 'zap-serve.ts'), '--port', 'eighty'];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, '--port takes a number up to 65535, not "eighty".\n']);
});
