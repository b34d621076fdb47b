import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { writeInto } from './package/write.ts';

let clone: string;

/** Runs set-up under an npm command, and says whether it installed. The only npm on PATH is a stand-in. */
function installsUnder(command: string, ...flags: string[]) {
  const calls = path.join(clone, 'calls');
  fs.writeFileSync(calls, '');
  execFileSync(process.execPath, ['scripts/setup.mjs', ...flags], {
    cwd: clone,
    env: { PATH: path.join(clone, 'bin'), npm_command: command },
    stdio: 'pipe',
  });
  return fs.readFileSync(calls, 'utf8') === 'ci\n';
}

describe.skipIf(process.platform === 'win32')('after the lockfile changes', () => {
  beforeEach(() => {
    clone = fs.mkdtempSync(path.join(tmpdir(), 'detent-setup-'));
    for (const file of ['setup.mjs', 'browser.mjs'])
      fs.cpSync(path.join(import.meta.dirname, file), path.join(clone, 'scripts', file));
    writeInto(clone, 'bin/npm', '#!/bin/sh\necho "$1" >> calls\n');
    fs.chmodSync(path.join(clone, 'bin/npm'), 0o755);
    writeInto(clone, 'node_modules/.detent-lockfile', 'of an earlier lockfile');
    writeInto(clone, 'package-lock.json', '{}');
  });
  afterEach(() => fs.rmSync(clone, { recursive: true }));

  it('a script installs, once', () => {
    expect([installsUnder('test'), installsUnder('test')]).toEqual([true, false]);
  });

  it("npm's own install is not repeated", () => {
    expect([installsUnder('install', '--installed'), installsUnder('test')]).toEqual([false, false]);
  });

  it.each(['pack', 'publish'])('npm %s installs, though it runs the same script as an install', (command) => {
    expect(installsUnder(command, '--installed')).toBe(true);
  });
});
