import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { launchOptions } from './scripts/browser.mjs';
import { commands } from './tests/support/commands.ts';

/** Named up front, so that Vite neither bundles Lit twice nor reloads in mid-test. */
const browserDependencies = [
  'lit',
  'lit/decorators.js',
  'lit/static-html.js',
  'lit/directives/class-map.js',
  'lit/directives/if-defined.js',
  'lit/directives/live.js',
  'lit/directives/ref.js',
  'lit/directives/repeat.js',
  'axe-core',
  'culori',
  'fast-check',
];

function chromium(): BrowserConfigOptions {
  return {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    viewport: { width: 1000, height: 900 },
    provider: playwright({ launchOptions: launchOptions() }),
    instances: [{ browser: 'chromium' }],
    commands,
    expect: {
      toMatchScreenshot: {
        // One set of references serves every machine.
        resolveScreenshotPath: ({ root, testFileDirectory, arg, ext }) =>
          `${root}/${testFileDirectory}/references/${arg}${ext}`,
      },
    },
  };
}

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{tokens,kit,originals,stories,scripts,tests}/**/*.test.ts'],
          exclude: ['**/*.browser.test.ts', '**/*.slow.test.ts'],
        },
      },
      {
        extends: true,
        optimizeDeps: { include: browserDependencies },
        test: {
          name: 'browser',
          include: ['{tokens,kit,originals,stories,tests}/**/*.browser.test.ts'],
          // Focus and emulated media belong to the whole page, so files take turns.
          fileParallelism: false,
          browser: chromium(),
        },
      },
    ],
  },
});
