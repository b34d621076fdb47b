import { expect, test } from 'vitest';
import { restoreClassFields } from './class-fields.ts';

const run = async (code) => (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;

test('declares statics and literal private fields, and still assigns a property through its setter', async () => {
  const restored = restoreClassFields(`
    class Base { static list = [1]; set label(text) { this.told = text; } }
    class Part extends Base {
      static { this.list = [...super.list, 2]; }
      #count; #name;
      constructor() { super(); this.label = 'é🎛'; this.#count = 7; this.#name = "a"; }
      get state() { return [this.told, this.#count, this.#name]; }
    }
    export default [Base.list, Part.list, new Part().state];`);
  expect(restored).not.toMatch(/static \{|this\.#\w+ =/);
  expect(await run(restored)).toEqual([[1], [1, 2], ['é🎛', 7, 'a']]);
});

test.each([
  ['a value that is worked out', 'class A { #a; constructor(n) { this.#a = n; } }'],
  ['a field that has a value', 'class A { #a = 1; constructor() { this.#a = 2; } }'],
  ['a second assignment', 'class A { #a; constructor(n) { this.#a = n; this.#a = 2; } }'],
  ['an assignment after other work', 'class A { #a; constructor() { this.start(); this.#a = 2; } }'],
  ['an assignment that depends on something', 'class A { #a; constructor(n) { if (n) this.#a = 2; } }'],
  ['an addition', 'class A { #a; constructor() { this.#a += 2; } }'],
  ['a static block that does more', 'class A { static { this.a = 1; start(); } }'],
  ['a static block that sets a private field', 'class A { static #a; static { this.#a = 1; } }'],
])('leaves %s alone', (_, code) => expect(restoreClassFields(code)).toBe(code));
