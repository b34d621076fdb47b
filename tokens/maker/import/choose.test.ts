import { describe, expect, it } from 'vitest';
import { choose } from '../../../tests/support/token-exports.ts';

/** A DTCG file from dotted paths. */
function file(values: Record<string, string>) {
  const json: Record<string, unknown> = {};
  for (const [path, $value] of Object.entries(values)) {
    let node = json;
    for (const step of path.split('.')) node = (node[step] ??= {}) as Record<string, unknown>;
    Object.assign(node, { $type: 'color', $value });
  }
  return json;
}

/** The token chosen, or the tokens offered. */
function choice(values: Record<string, string>, token?: string) {
  const answer = choose(file(values), { token });
  return 'question' in answer ? answer.candidates.map((each) => each.token) : answer.token;
}

const [red, blue, yellow] = ['#dd2222', '#2244dd', '#ffcc00'];

describe('with no token named', () => {
  it.each<[string, Record<string, string>]>([
    ['brand.sun', { 'brand.black': '#000', 'brand.sun': yellow, 'button.primary.bg': '#111111' }],
    ['brand.primary', { 'brand.secondary': red, 'brand.sky': blue, 'brand.primary': yellow }],
    [
      'colorPrimary',
      { colorPrimary: blue, colorPrimaryHover: red, onPrimary: yellow, 'text.primary': '#222' },
    ],
    ['Button.Primary', { 'Border.Primary': blue, 'Button.Primary': blue, 'danger.primary': red }],
    ['primary.bg', { 'brand.400': blue, 'brand.500': red, 'primary.bg': '{brand.400}' }],
    ['color.brand', { 'color.brand': red, 'color.primary': '{gone}', loop: '{loop}' }],
    ['sidebar.primary', { 'sidebar.primary': red, 'button.primary': blue }],
    ['primary', { primary: blue, 'sidebar-primary': red, 'navbar-brand': yellow }],
    ['tomato', { tomato: red }],
  ])('takes %s, and says why', (token, values) => {
    expect(choose(file(values))).toMatchObject({ token, notes: [expect.any(String)] });
  });

  it.each<[string, Record<string, string>, string[]]>([
    ['primary and brand differ', { 'primary.base': blue, 'brand.base': red }, ['brand.base', 'primary.base']],
    ['primary is off the brand scale', { primary: blue, 'brand.500': red }, ['primary', 'brand.500']],
    ['the brand has two colours', { 'brand.sun': yellow, 'brand.sky': blue }, ['brand.sky', 'brand.sun']],
    ['there is only a scale', { 'brand.400': blue, 'brand.500': red }, ['brand.400', 'brand.500']],
    [
      'a named brand is off the primary scale',
      { 'brand.partner': blue, 'primary.500': red },
      ['brand.partner', 'primary.500'],
    ],
    ['primary is black', { primary: '#000000', sun: yellow }, ['primary', 'sun']],
    ['the brand colour is mistyped', { brand: '#12345', accent: blue }, ['brand', 'accent']],
    ['the brand colour is in another file', { 'bg.brand': '{gone}', accent: blue }, ['bg.brand', 'accent']],
    ['only text is called primary', { 'text.primary': blue, sun: yellow }, ['text.primary', 'sun']],
    ["the brand is someone else's", { sun: yellow, 'brand.facebook': blue }, ['sun', 'brand.facebook']],
    ['primary is not the key colour', { primary: blue, 'primary key': red }, ['primary', 'primary key']],
    ['the brand colour is broken', { brand: '{gone}', primary: blue }, ['brand', 'primary']],
    [
      'there is only a palette',
      { 'grey.500': '#888', 'red.100': '#fdd', 'red.500': red, 'blue.500': blue },
      ['red.500', 'blue.500', 'grey.500'],
    ],
  ])('asks when %s', (_, values, offered) => {
    expect(choice(values)).toEqual(offered);
  });

  it('says so when a file has no colours', () => {
    expect(() => choose({ name: 'app', version: '1.0.0' })).toThrow('holds no colour');
  });
});

describe('with a token named', () => {
  const values = { 'color.brand.400': blue, 'color.brand.500': red, 'color.sun.500': yellow };

  it('takes the end of a path only where that is one token', () => {
    expect(choice(values, 'Brand/400')).toBe('color.brand.400');
    expect(choice(values, '500')).toEqual(['color.brand.500', 'color.sun.500']);
  });

  it('lists a group, and offers others for a token that is not there', () => {
    expect(choice(values, 'color.brand')).toEqual(['color.brand.400', 'color.brand.500']);
    expect(choose(file(values), { token: 'color.barnd' })).toMatchObject({
      question: 'brand.json: there is no token color.barnd.',
      candidates: { length: 3 },
    });
  });

  it('names the whole path of a broken or circular alias, and is not stopped by one elsewhere', () => {
    const faulty = { a: '{b}', b: '{gone}', c: '{d}', d: 'rgba({c}, 0.5)', fine: red };
    expect(() => choice(faulty, 'a')).toThrow('broken alias: a -> b -> gone, which does not exist');
    expect(() => choice(faulty, 'c')).toThrow('circular alias: c -> d -> c');
    expect(choice(faulty, 'fine')).toBe('fine');
  });

  it('stops references that double at every step', () => {
    const doubling = Object.fromEntries(
      Array.from({ length: 60 }, (_, n) => [`t${n}`, `{t${n + 1}}{t${n + 1}}`]),
    );
    expect(() => choice({ ...doubling, t60: 'x' }, 't0')).toThrow('more than 500 references');
  });

  it('refuses a colour that is not there to see', () => {
    expect(() => choice({ brand: '#ff000000' }, 'brand')).toThrow(
      'brand cannot be used: it is fully transparent',
    );
  });
});
