import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { parseSync } from 'rolldown/utils';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { listExamples } from '../../stories/catalogue.ts';
import { readFacts } from '../../scripts/facts/read-facts.ts';
import { description as key } from '../../stories/kit/key.description.ts';
import { description as knob } from '../../stories/kit/knob.description.ts';
import { description as lcd } from '../../stories/kit/lcd.description.ts';
import { partExample } from '../../stories/kit/shared/description.ts';
import { description as slideSwitch } from '../../stories/kit/switch.description.ts';
import { gameExample } from '../../stories/originals/shared/game-example.ts';
import { description as snake } from '../../stories/originals/snake.description.ts';
import { recipe as settings } from '../../stories/recipes/settings-form.recipe.ts';
import { h } from '../../stories/copy/markup.ts';
import { dialects, printMarkup } from '../../stories/copy/print-markup.ts';
import { printValue } from '../../stories/copy/print-value.ts';
import { writeSnippets } from '../../stories/copy/snippets.ts';

const facts = await readFacts();
const site = 'https://example.test/kit/';

function codeOf(example, setting = {}) {
  const snippets = writeSnippets(example, { facts, site, ...setting });
  return Object.fromEntries(snippets.map(({ flavour, code }) => [flavour, code]));
}

describe('a snippet', () => {
  test('leaves out defaults, of attributes and of the look', () => {
    const args = { content: 'Go', variant: 'plain', shape: 'pill', disabled: false, label: '' };
    const { html } = codeOf(partExample(key, key.states[0], args), {
      finish: 'aluminium',
      volume: 'tactile',
    });
    expect(html).toContain('<dt-key shape="pill">Go</dt-key>');
    expect(html).not.toContain('data-');
  });

  test('carries the toolbar in every flavour', () => {
    const code = codeOf(gameExample(snake, facts), { finish: 'walnut', volume: 'quiet', motion: 'reduce' });
    expect(Object.keys(code)).toEqual([
      'html',
      'javascript',
      'lit',
      'react',
      'react18',
      'vue',
      'svelte',
      'angular',
    ]);
    for (const source of Object.values(code)) {
      expect(source).toMatch(/finish ?= ?["']walnut[^]*volume ?= ?["']quiet[^]*motion ?= ?["']reduce/);
      expect(source).toContain('tokens.css');
    }
  });

  test("gives a game's options as attributes, properties and arguments", () => {
    const options = { sound: false, seed: 0, motion: 'auto', label: '', messages: { title: 'Serpent' } };
    const code = codeOf(gameExample(snake, facts, options));
    expect(code.html).toContain('<dt-snake sound="off" seed="0"></dt-snake>');
    expect(code.html).toContain("document.querySelector('dt-snake').messages = { title: 'Serpent' };");
    expect(code.javascript).toContain("{ sound: false, seed: 0, messages: { title: 'Serpent' } }");
    expect(code.react).toContain('<dt-snake sound="off" seed={0} messages={messages} />');
    expect(code.vue).toContain('<dt-snake sound="off" :seed="0" :messages="messages" />');
  });

  test.each([
    ['installed', './node_modules/detent/dist/standalone/snake.js'],
    ['unpacked', './package/dist/standalone/snake.js'],
    ['served', 'https://example.test/kit/downloads/standalone/snake.js'],
  ])('loads its files from the %s package', (files, address) => {
    expect(codeOf(gameExample(snake, facts), { files }).html).toContain(`src="${address}"`);
  });

  test('takes an abbreviation as one word in the name of its element', () => {
    expect(codeOf(partExample(lcd, lcd.states[0])).lit).toContain("define('lcd-example', LcdExample)");
  });

  test('binds a lone control to state', () => {
    expect(codeOf(partExample(knob, knob.states[0])).vue).toMatch(/ref\(65\)[^]*v-model="value"/);
    expect(codeOf(partExample(slideSwitch, slideSwitch.states[0])).react).toMatch(
      /useState\(true\)[^]*checked={checked}/,
    );
  });

  test('starts a bound knob where an unbound one would rest', () => {
    const startOf = (args) =>
      /useState\((.*)\)/.exec(codeOf(partExample(knob, knob.states[0], args)).react)[1];
    expect([{}, { min: 10, max: 20 }, { endless: true }].map(startOf)).toEqual(['50', '15', '0']);
  });

  test('learns what a part binds from the manifest, whatever its tag', () => {
    const dial = { ...facts.elements['dt-knob'], tag: 'dt-dial', className: 'DtDial' };
    const example = { subject: knob, markup: h('dt-dial', { value: 3 }) };
    const code = codeOf(example, { facts: { ...facts, elements: { 'dt-dial': dial } } });
    expect(code.react18).toMatch(/useState\(3\)[^]*<DtDial\s+value={value}/);
    expect(code.svelte).toMatch(/\$state\(3\)[^]*<dt-dial\s+{value}\s+oninput=/);
    expect(code.angular).toMatch(/implements ControlValueAccessor[^]*FormControl\(3,/);
    expect(codeOf(partExample(key, key.states[0])).react).not.toContain('useState');
  });

  test('tells a form in React, Vue and Svelte what to reset to', () => {
    expect(codeOf(settings).react).toContain('defaultValue={6}');
    expect(codeOf(settings).vue).toContain(':defaultValue="6"');
    expect(codeOf(settings).svelte).toContain('defaultValue={6}');
  });

  test('for a new folder starts a project, and the served one says that it needs CORS', () => {
    const example = partExample(key, key.states[0]);
    expect(codeOf(example).html).toMatch(/npm init -y\s+curl -o /);
    expect(codeOf(example, { files: 'served' }).html).toContain('CORS');
  });

  test('is valid in its language for every example', async () => {
    for (const { id, example } of await listExamples(facts)) {
      for (const [flavour, code] of Object.entries(codeOf(example, { finish: 'brass' }))) {
        const isPage = ['html', 'vue', 'svelte'].includes(flavour);
        const script = /<script (?:setup|type="module"|lang="ts")>([^]*?)<\/script>/.exec(code)?.[1] ?? '';
        const fileName = /react|svelte|angular/.test(flavour) ? 'a.tsx' : 'a.js';
        const { errors } = parseSync(fileName, isPage ? script : code, {
          sourceType: 'module',
          showSemanticErrors: true,
        });
        expect(
          errors.map(({ message }) => message),
          `${id} ${flavour}`,
        ).toEqual([]);
      }
    }
  });
});

describe("a visitor's text stays text", () => {
  const awkward = fc.constantFrom(
    '"',
    "'",
    '`',
    '${',
    '\\',
    '{{',
    '}}',
    '{',
    '<',
    '>',
    '&amp;',
    '</script>',
    '<!--',
    '\n',
    '@',
    ' ',
    'é',
  );
  const texts = fc
    .string({ unit: fc.oneof(awkward, fc.string({ maxLength: 2 })), minLength: 1 })
    .filter(Boolean);
  const holds = (check) => fc.assert(fc.property(texts, check), { seed: 1, numRuns: 150 });
  const keyWith = (text) => h('dt-key', { label: text }, text);

  test('in JavaScript, and never ends its script', () =>
    holds((text) => {
      const source = printValue({ [text]: [text] });
      expect(JSON.stringify(runInNewContext(`(${source})`))).toBe(JSON.stringify({ [text]: [text] }));
      expect(source).not.toMatch(/<\/|<!--/);
    }));

  test('in JSX', () =>
    holds((text) => {
      const compilerOptions = { jsx: ts.JsxEmit.React, jsxFactory: 'made' };
      const { outputText } = ts.transpileModule(printMarkup(keyWith(text), dialects.jsx), {
        fileName: 'a.tsx',
        compilerOptions,
      });
      const made = (_, { label }, content) => [label, content];
      expect(runInNewContext(outputText, { made })).toEqual([text, text]);
    }));

  test('in Svelte and Angular', () =>
    holds((text) => {
      const svelte = printMarkup(keyWith(text), dialects.svelte, Infinity);
      const [, ...given] = /^<dt-key label="([^"<{}]*)">([^<{}]*)<\/dt-key>$/.exec(svelte);
      expect(given.map(decodeEntities)).toEqual([text, text]);

      const angular = runInNewContext(`\`${printMarkup(keyWith(text), dialects.angular, Infinity)}\``);
      const [, bound, label, expression, content] =
        /^<dt-key (\[attr\.)?label\]?="([^"<]*)">(?:{{ ('[^{}]*') }}|([^<{}@]*))<\/dt-key>$/.exec(angular);
      expect(bound ? runInNewContext(label) : decodeEntities(label)).toBe(text);
      expect(expression ? runInNewContext(expression) : decodeEntities(content)).toBe(text);
      expect(label).not.toContain('{{');
    }));

  test('in HTML, Lit and Vue', () =>
    holds((text) => {
      const [html, lit, vue] = ['html', 'lit', 'vue'].map((name) =>
        printMarkup(keyWith(text), dialects[name], Infinity),
      );
      expect(runInNewContext(`\`${lit}\``)).toBe(html);
      for (const markup of [html, vue]) {
        const [, label, content] = /^<dt-key label="([^"<]*)">([^<]*)<\/dt-key>$/.exec(markup);
        expect([label, content].map(decodeEntities)).toEqual([text, text]);
      }
      expect(vue.replace(/"[^"]*"/, '')).not.toContain('{{');
    }));
});

function decodeEntities(text) {
  const named = { amp: '&', lt: '<', gt: '>', quot: '"' };
  return text.replace(/&(#?)(\w+);/g, (_, hash, name) => (hash ? String.fromCharCode(name) : named[name]));
}
