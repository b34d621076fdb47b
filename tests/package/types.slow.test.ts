/** The snippets against the shipped types, which must also catch mistakes. */
import { expect, test } from 'vitest';
import { moduleEntries } from '../../scripts/package/entries.ts';
import { writeInto } from '../../scripts/package/write.ts';
import { createApp, examples, fromGuide, typeCheckers } from './support/app.ts';
import { run } from './support/shell.ts';

const app = await createApp('types', typeCheckers);
const declarative = examples.filter(({ example }) => !example.behaviour);

/** Type-checks a folder of files, and returns the compiler's report with the `file:line` of each error. */
async function check(compiler, folder, files, compilerOptions) {
  const config = {
    compilerOptions: {
      strict: true,
      noEmit: true,
      target: 'es2022',
      module: 'preserve',
      noUncheckedSideEffectImports: true,
      types: [],
      ...compilerOptions,
    },
    vueCompilerOptions: { strictTemplates: true, dataAttributes: ['data-*'] },
    include: ['*'],
  };
  for (const [name, text] of [...files, ['tsconfig.json', JSON.stringify(config)]])
    writeInto(app, `${folder}/${name}`, text);
  const report = await run(app, `node_modules/.bin/${compiler}`, ['--project', folder]).catch(
    (error) => error.message,
  );
  const places = [...report.matchAll(/^(?:(\S+)\((\d+),\d+\): )?error/gm)].map(
    ([, file, line]) => `${file}:${line}`,
  );
  return { report, places: [...new Set(places)] };
}

function expectErrorsOnlyIn({ report, places }, file, mistakes, firstLine) {
  expect(places, report).toEqual(mistakes.map((_, index) => `${file}:${firstLine + index}`));
}

test('every entry, and the Lit and mount snippets, under Node resolution', async () => {
  const imports = moduleEntries().map(
    ({ name }, index) => `export * as entry${index} from 'detent/${name}';`,
  );
  const mistakes = [
    "mount(document.body, { sound: 'loud' });",
    "mount(document.body).hooks.press('jump');",
    "document.createElement('dt-knob').max = 'high';",
    "document.createElement('dt-snake').addEventListener('dt-status', ({ detail }) => detail.score);",
  ];
  const files = [
    ['entries.ts', imports.join('\n')],
    ['mistakes.ts', ["import { mount } from 'detent/originals/snake';", ...mistakes].join('\n')],
    ...declarative.map(({ id, code }) => [`${id}.lit.ts`, code.lit]),
    ...declarative.flatMap(({ id, code }) => (code.javascript ? [[`${id}.mount.ts`, code.javascript]] : [])),
  ];
  expectErrorsOnlyIn(
    await check('tsc', 'plain', files, { module: 'nodenext' }),
    'plain/mistakes.ts',
    mistakes,
    2,
  );
});

const react = { jsx: 'react-jsx', types: [] };

test('React', async () => {
  const mistakes = [
    '<dt-key shape="oval" />;',
    '<dt-knob max="high" />;',
    '<dt-knob colour="red" />;',
    '<dt-knob onInput={(event) => event.target.checked} />;',
    '<dt-snake ondt-status={(event) => event.detail.score} />;',
    '<dt-knob ref={createRef<HTMLInputElement>()} />;',
  ];
  const files = [
    ['mistakes.tsx', ["import { createRef } from 'react';", ...mistakes].join('\n')],
    ['guide.tsx', fromGuide('jsx')],
    [
      'allowed.tsx',
      `import { createRef } from 'react';
      import type { DtKnob } from 'detent/kit';
      <dt-knob ref={createRef<DtKnob>()} key="a" min="0" aria-label="Gain" style={{ '--dt-size-knob': '80px' }} />;
      <dt-key className="wide" onClick={({ clientX }) => clientX} ondt-press={({ target }) => target.pressed} />;
      <dt-snake sound="off" messages={{ title: 'Serpent' }} />;`,
    ],
    ...examples.map(({ id, code }) => [`${id}.tsx`, code.react]),
    ...examples.map(({ id, code }) => [`${id}.wrapped.tsx`, code.react18]),
  ];
  expectErrorsOnlyIn(await check('tsc', 'react', files, react), 'react/mistakes.tsx', mistakes, 2);
});

test('Vue', async () => {
  const mistakes = [
    '<dt-key shape="oval" />',
    '<dt-knob max="high" />',
    '<dt-knob colour="red" />',
    '<dt-knob @input="on = $event.target.checked" />',
    '<dt-snake @dt-status="on = $event.detail.score" />',
    '<dt-switch v-model="on" />',
  ];
  const typed = (code) => code.replace('<script setup>', '<script setup lang="ts">');
  const component = (lines) =>
    `<script setup lang="ts">import { ref } from 'vue'; const on = ref(true);</script><template>\n${lines.join('\n')}\n</template>`;
  const files = [
    ['mistakes.vue', component(mistakes)],
    ['guide.vue', typed(fromGuide('vue'))],
    [
      'allowed.vue',
      component([
        '<dt-knob class="a" min="0" aria-label="Gain" />',
        '<dt-key @click="on = !on" @dt-press="on = $event.target.pressed" />',
      ]),
    ],
    ...declarative.map(({ id, code }) => [`${id}.vue`, typed(code.vue)]),
  ];
  expectErrorsOnlyIn(
    await check('vue-tsc', 'vue', files, { types: ['detent/vue'] }),
    'vue/mistakes.vue',
    mistakes,
    2,
  );
});
