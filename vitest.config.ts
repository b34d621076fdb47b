import { availableParallelism } from 'node:os';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { launchOptions } from './scripts/browser.mjs';
import { commands } from './tests/support/commands.ts';
import { LongFilesFirst } from './tests/support/sequencer.ts';
import { compareAreas } from './tests/visual/compare-areas.ts';

/** Named up front, so that Vite neither bundles Lit twice nor reloads in mid-test. */
const browserDependencies = [
  'lit',
  'lit/decorators.js',
  'lit/directive.js',
  'lit/static-html.js',
  'lit/directives/class-map.js',
  'lit/directives/if-defined.js',
  'lit/directives/keyed.js',
  'lit/directives/live.js',
  'lit/directives/ref.js',
  'lit/directives/repeat.js',
  '@lit-labs/ssr-client/lit-element-hydrate-support.js',
  'axe-core',
  'culori',
  'fast-check',
];

/** Vite puts a getter in front of every import, which makes a simulation several times slower. Node runs these as they are. */
const importedByNode = /\/(originals\/[^/]+\/engine|tokens\/(maker|pipeline))\/.*(?<!\.test)\.ts$/;

/** Vitest would leave a core free, which is half of a small machine. Each browser worker has a page of its own. */
const maxWorkers = Math.min(availableParallelism(), 6);

/** Each draws hundreds of pictures, so they have a command of their own. */
const longVisualTests = ['tests/visual/{narrowing,sheets}.slow.test.ts'];

/** Loading Storybook takes seconds, which a run of other projects need not spend. */
const wantsStories =
  !process.argv.some((word) => word.startsWith('--project')) ||
  process.argv.some((word) => /^(--project=)?stories$/.test(word));

function chromium(): BrowserConfigOptions {
  const { executablePath, args } = launchOptions();
  return {
    enabled: true,
    headless: true,
    connectTimeout: 180_000,
    screenshotFailures: false,
    viewport: { width: 1000, height: 900 },
    // Each GPU draws blurs and noise in its own way, and the gate's references must suit every machine.
    provider: playwright({ launchOptions: { executablePath, args: [...args, '--disable-gpu'] } }),
    instances: [{ browser: 'chromium' }],
    commands,
    expect: {
      toMatchScreenshot: {
        comparators: { areas: compareAreas },
        // One set of references serves every machine.
        resolveScreenshotPath: ({ root, testFileDirectory, arg, ext }) =>
          `${root}/${testFileDirectory}/references/${arg}${ext}`,
      },
    },
  };
}

export default defineConfig({
  test: {
    // These only end a hang. None may be short enough for a busy machine to reach.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    sequence: { sequencer: LongFilesFirst },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          maxWorkers,
          isolate: false,
          server: { deps: { external: [importedByNode] } },
          include: ['{tokens,kit,originals,stories,scripts,.storybook,tests}/**/*.test.ts'],
          exclude: ['**/*.browser.test.ts', '**/*.slow.test.ts', 'tests/{browsers,frameworks}/**'],
        },
      },
      {
        extends: true,
        optimizeDeps: { include: browserDependencies },
        test: {
          name: 'browser',
          include: ['{tokens,kit,originals,stories,tests}/**/*.browser.test.ts'],
          maxWorkers,
          browser: chromium(),
        },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['{tokens,kit,originals,stories,scripts,tests}/**/*.slow.test.ts'],
          exclude: longVisualTests,
          globalSetup: 'tests/package/support/setup.ts',
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'visual',
          include: longVisualTests,
          globalSetup: 'tests/package/support/setup.ts',
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'frameworks',
          include: ['tests/frameworks/*.test.ts'],
          globalSetup: 'tests/package/support/setup.ts',
          fileParallelism: false,
          testTimeout: 900_000,
          hookTimeout: 1_800_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'browsers',
          include: ['tests/browsers/*.test.ts'],
        },
      },
      {
        extends: true,
        plugins: wantsStories ? [storybookTest({ configDir: `${import.meta.dirname}/.storybook` })] : [],
        test: {
          name: 'stories',
          setupFiles: ['.storybook/vitest.setup.ts'],
          maxWorkers,
          isolate: false,
          browser: chromium(),
        },
      },
    ],
  },
});
