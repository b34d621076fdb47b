import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findBrowser } from './browser.mjs';
import { writeInto } from './package/write.ts';

test.skipIf(process.platform === 'win32')('a browser on PATH that cannot run is passed over', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'detent-browser-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const add = (name, status) => {
    writeInto(folder, name, `#!/bin/sh\nexit ${status}\n`);
    chmodSync(path.join(folder, name), 0o755);
  };
  vi.stubEnv('PATH', folder).stubEnv('CHROME_BIN', '');
  add('chromium-browser', 1);
  expect(findBrowser()).toBeUndefined();
  add('google-chrome', 0);
  expect(findBrowser()).toBe(path.join(folder, 'google-chrome'));
});
