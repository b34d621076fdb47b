import { afterAll, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { examples } from '../package/support/app.ts';
import { run } from '../package/support/shell.ts';
import { laidOut, visit } from '../package/support/site.ts';
import {
  createProject,
  pages,
  reactPage,
  startServer,
  testPastedSnippets,
  whenReady,
  withReactProbe,
} from './support.ts';

const { react, '@types/react': reactTypes, '@types/node': nodeTypes } = manifest.devDependencies;
const app = await createProject(
  'next',
  [
    'next@16.5.3',
    `react@${react}`,
    `react-dom@${react}`,
    `@types/react@${reactTypes}`,
    `@types/node@${nodeTypes}`,
    'typescript@5.9.3',
  ],
  {
    'tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, target: 'es2022', module: 'esnext', moduleResolution: 'bundler' },
    }),
    'app/layout.tsx': `export default function Layout({ children }: { children: React.ReactNode }) {
      return <html lang="en"><head><link rel="icon" href="data:," /></head><body>{children}<p>After</p></body></html>;
    }`,
    ...Object.fromEntries(
      examples.map((one) => [`pasted/${one.id}.tsx`, withReactProbe(one, one.code.react)]),
    ),
    ...Object.fromEntries(
      Object.entries(pages).map(([name, shown]) => [
        `app/${name}/page.tsx`,
        reactPage(shown, '../../pasted'),
      ]),
    ),
  },
);
// The build checks the types too.
await run(app, 'node_modules/.bin/next', ['build']);
const site = await visit(
  await startServer(app, ['node_modules/next/dist/bin/next', 'start', '-H', '127.0.0.1']),
);
afterAll(() => site.close());

testPastedSnippets((name) => whenReady(site.open(name)));

test.each(['parts', 'settings-form', 'snake'])(
  '%s does not shift on a phone when its scripts come late',
  async (name) => {
    const scripts = Promise.withResolvers();
    const page = await site.open(name, {
      viewport: { width: 390, height: 844 },
      waitUntil: 'domcontentloaded',
      prepare: (opening) =>
        opening.route('**/*.js*', (route) => scripts.promise.then(() => route.continue())),
    });
    const boxes = () =>
      page.evaluate(() =>
        [...document.querySelectorAll('section, section > *, body > p')].map((element) => {
          const { width, height, top } = element.getBoundingClientRect();
          return [element.closest('section')?.dataset.id, ...[width, height, top].map(Math.round)].join(' ');
        }),
      );
    await laidOut(page);
    const before = await boxes();
    await page.screenshot({ path: `.vitest/frameworks/${name}-first-paint.png`, fullPage: true });
    await page.evaluate(() => {
      globalThis.shift = 0;
      new PerformanceObserver((list) => {
        for (const { value } of list.getEntries()) globalThis.shift += value;
      }).observe({ type: 'layout-shift' });
    });

    scripts.resolve();
    await whenReady(Promise.resolve(page));
    await laidOut(page);
    await page.screenshot({ path: `.vitest/frameworks/${name}-drawn.png`, fullPage: true });
    expect(await boxes()).toEqual(before);
    expect(await page.evaluate('shift')).toBe(0);
  },
);
