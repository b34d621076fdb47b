import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { listExamples } from '../catalogue.ts';
import { readFacts } from '../facts/read-facts.ts';
import { description as key } from '../kit/key.description.ts';
import { description as knob } from '../kit/knob.description.ts';
import { description as lcd } from '../kit/lcd.description.ts';
import { partExample } from '../kit/shared/description.ts';
import { description as slideSwitch } from '../kit/switch.description.ts';
import { gameExample } from '../originals/shared/game-example.ts';
import { description as snake } from '../originals/snake.description.ts';
import { recipe as settings } from '../recipes/settings-form.recipe.ts';
import { h } from './markup.ts';
import { dialects, printMarkup } from './print-markup.ts';
import { printValue } from './print-value.ts';
import { writeSnippets } from './snippets.ts';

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
    expect(Object.keys(code)).toEqual(['html', 'javascript', 'lit', 'react', 'vue']);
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

  test('tells a form in React and Vue what to reset to', () => {
    expect(codeOf(settings).react).toContain('defaultValue={6}');
    expect(codeOf(settings).vue).toContain(':defaultValue="6"');
  });

  test('is valid JavaScript for every example', async () => {
    for (const { id, example } of await listExamples(facts)) {
      const { html, vue, ...modules } = codeOf(example, { finish: 'brass' });
      const scripts = [html, vue].map(
        (page) => /<script (?:setup|type="module")>([^]*?)<\/script>/.exec(page)?.[1] ?? '',
      );
      for (const source of [...Object.values(modules), ...scripts]) {
        const options = {
          fileName: 'a.jsx',
          reportDiagnostics: true,
          compilerOptions: { jsx: ts.JsxEmit.Preserve },
        };
        const faults = ts.transpileModule(source, options).diagnostics.map(({ messageText }) => messageText);
        expect(faults, id).toEqual([]);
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
