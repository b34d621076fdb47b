import path from 'node:path';
import type { StorybookConfig } from '@storybook/web-components-vite';
import { originals } from '../originals/list.ts';
import { titleCase } from '../stories/copy/markup.ts';
import { watchTokens } from '../tokens/pipeline/vite-plugin.ts';
import { linkPreview } from './link-preview.ts';
import { writeManifests } from './manifests.ts';
import { serveExtras } from './plugins/extras.ts';
import { provideFacts } from './plugins/facts.ts';
import { guideIndexer, guidesAsStories } from './plugins/guides.ts';
import { productionLit } from './plugins/production-lit.ts';

const root = path.resolve(import.meta.dirname, '..');

const config: StorybookConfig & { experimental_manifests: typeof writeManifests } = {
  framework: '@storybook/web-components-vite',
  // Guides are prose, so the story tests leave them out.
  stories: ['../stories/**/*.stories.ts', ...(process.env.VITEST ? [] : ['../docs/*.md'])],
  storySorts: [
    {
      order: [
        'Welcome',
        'Foundations',
        ['Finishes', 'Volumes', 'Tokens', 'Finish Lab'],
        'Kit',
        [
          'Panel',
          'Tray',
          'Key',
          'Switch',
          'Knob',
          'Fader',
          'Selector',
          'Tabs',
          'Pad',
          'Dpad',
          'Keyboard',
          'Lamp',
          'Grille',
          'LCD',
          'VFD',
          'Digits',
          'Meter',
          'Scope',
          'Bar',
        ],
        'Originals',
        originals.map(titleCase),
        'Recipes',
        'Guides',
      ],
    },
  ],
  previewHead: (head) => `${head}<link rel="icon" href="./favicon.svg" />`,
  managerHead: (head) => head + linkPreview(),
  addons: ['@storybook/addon-a11y'],
  staticDirs: ['./public', { from: '../docs/images', to: 'images' }],
  docs: { defaultName: 'Docs' },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    actions: false,
    backgrounds: false,
    measure: false,
    outline: false,
    // API tables come from `virtual:detent/facts`, which the prompts share.
    docgenServer: false,
    componentsManifest: true,
    sidebarOnboardingChecklist: false,
    menuOnboardingChecklist: false,
  },
  experimental_manifests: writeManifests,
  experimental_indexers: (indexers = []) => [guideIndexer, ...indexers],
  viteFinal: async (vite) => {
    const { mergeConfig } = await import('vite');
    return mergeConfig(vite, {
      plugins: [
        watchTokens(root),
        provideFacts(root),
        guidesAsStories(root),
        serveExtras(root),
        productionLit(),
      ],
      // Named up front, so that Vite neither bundles Lit twice nor reloads in mid-story.
      optimizeDeps: {
        include: [
          'lit',
          'lit/decorators.js',
          'lit/directive.js',
          'lit/directive-helpers.js',
          'lit/static-html.js',
          ...[
            'class-map',
            'guard',
            'if-defined',
            'keyed',
            'live',
            'ref',
            'repeat',
            'unsafe-html',
            'until',
          ].map((name) => `lit/directives/${name}.js`),
          'culori',
          ...['color-parser', 'parser-algorithms', 'tokenizer'].map((name) => `@csstools/css-${name}`),
          'json5',
          'yaml',
          'postcss',
          'postcss-value-parser',
          'pathe',
          'd3-array',
          'es-toolkit',
          'es-toolkit/compat',
          '@terrazzo/json-schema-tools',
          '@exodus/bytes/encoding-lite.js',
          'style-dictionary',
          '@tokens-studio/sd-transforms',
          'marked',
          'marked-gfm-heading-id',
          'highlight.js/lib/core',
          ...['bash', 'css', 'json', 'typescript', 'xml'].map((name) => `highlight.js/lib/languages/${name}`),
        ],
      },
      build: { chunkSizeWarningLimit: 1500 },
    });
  },
};

export default config;
