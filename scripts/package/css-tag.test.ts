import { unsafeCSS, css } from 'lit';
import { expect, test } from 'vitest';
import { withoutCssTag } from './css-tag.ts';

const body = [
  "const note = '−6 🎛';",
  'const shade = (percent) => css`rgb(0 0 0/${percent}%)`;',
  'const sheet = css`a{color:${shade(5)};top:${css`${2}px`}}`;',
  'return { piece: shade(9), sheet };',
].join('\n');

function run(code: string, tag: unknown) {
  // oxlint-disable-next-line typescript/no-implied-eval
  return new Function('css', code)(tag);
}

test.each([true, false])('a sheet keeps its text, and helpers give plain pieces: %s', (helpersGivePieces) => {
  const { piece, sheet } = run(withoutCssTag(body, helpersGivePieces), unsafeCSS);
  expect(sheet.cssText).toBe(run(body, css).sheet.cssText);
  expect(helpersGivePieces ? piece : piece.cssText).toBe('rgb(0 0 0/9%)');
});

test('the tag is no longer imported', () => {
  expect(withoutCssTag("import { css, html } from 'lit';", true)).toBe(
    "import { unsafeCSS as css, html } from 'lit';",
  );
});

test('in the kit a value is a plain piece wherever it stands, and declarations are not', () => {
  const constants = 'return [css`calc(${1}px)`, css`top:calc(1px)`, css`${css`a{}`}`];';
  const kinds = (inKit: boolean) => run(withoutCssTag(constants, inKit), unsafeCSS).map((one) => typeof one);
  expect(kinds(true)).toEqual(['string', 'object', 'object']);
  expect(kinds(false)).toEqual(['object', 'object', 'object']);
});
