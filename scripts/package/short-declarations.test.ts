import { expect, test } from 'vitest';
import { shortenDeclarations } from './short-declarations.ts';

const run = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

test('writes functions, classes and constants with let', async () => {
  const short = shortenDeclarations(
    'const s="é🎛";var A=class{};function f(n){return s+n}async function g(){return f(1)}export{s,A,f,g}',
  );
  expect(short).not.toMatch(/function|const|var/);
  expect(await (await run(short)).g()).toBe('é🎛1');
});

test.each([
  ['a hoisted function', 'const a=f(1);function f(n){return n+Number("6")}export{f,a as default}'],
  ['a hoisted var', 'const a=b??7;var b=Date.now();export{b,a as default}'],
  ['a method', 'function f(){return this.n}export{f};export default{n:7,f}.f()'],
  ['arguments', 'function f(){return arguments[0]}export{f};export default f(7)'],
  ['a constructor', 'function F(){return{n:7}}export{F};export default new F().n'],
  ['a generator', 'function*f(){yield 7}export{f};export default f().next().value'],
])('keeps the meaning of %s', async (_, code) => {
  expect((await run(shortenDeclarations(code))).default).toBe(7);
});
