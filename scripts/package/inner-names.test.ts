import { expect, test } from 'vitest';
import { innerNames, platformNames } from './inner-names.ts';

test("takes a plain class's members and an element's private and protected ones", () => {
  const sources = [
    'class Run { isLocked = false; feed() {} }',
    'class Key extends Part { protected grip() {} private cache = 1; press() {} }',
  ];
  expect(innerNames(sources, [])).toEqual(['isLocked', 'feed', 'grip', 'cache']);
});

test.each([
  ['a key of data', 'save({ level: 1 })'],
  ['looked up by text', "menu['level']"],
  ['bound in a template', 'html`<a-b .level=${1}></a-b>`'],
  ['public on an element', 'class Game extends Part { level = 1 }'],
])('keeps a name that is also %s', (_, use) => {
  expect(innerNames(['class Menu { level = 1 }', use], [])).toEqual([]);
});

test('keeps the names that the language and the browser call', () => {
  const source = 'class Drag { handleEvent() {} toJSON() {} findLast() {} follower = 1 }';
  expect(innerNames([source], platformNames())).toEqual(['follower']);
});
