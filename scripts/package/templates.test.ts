import { build } from 'rolldown';
import { describe, expect, test } from 'vitest';
import { shrinkCss, shrinkMarkup, shrinkPictures, shrinkTemplates } from './templates.ts';

async function shrinkSource(source) {
  const { output } = await build({
    input: 'part.ts',
    plugins: [{ name: 'source', resolveId: (id) => id, load: () => source }, shrinkTemplates()],
    write: false,
  });
  const raw = 'const css = String.raw, html = String.raw, other = String.raw;';
  return (await import(`data:text/javascript,${encodeURIComponent(`${raw}\n${output[0].code}`)}`)).default;
}

describe('CSS', () => {
  test.each([
    ['comments and indentation', "\n  /* it's why */\n  a > b,\n  c {\n    top: 0;\n  }\n", 'a>b,c{top:0}'],
    ['leading zeros', 'margin: 0.5px -0.5px 10.5px', 'margin:.5px -.5px 10.5px'],
    ['quotes round a word', "[part~='a-b']", '[part~=a-b]'],
    [
      'the long name of no colour',
      'color: transparent; content: " transparent"',
      'color:#0000;content:" transparent"',
    ],
    [
      'the gaps in a product',
      'top: calc(2px * 0.5 * var(--a) * (1 - 2))',
      'top:calc(2px*.5*var(--a)*(1 - 2))',
    ],
    [
      'a gap after a bracket in a value',
      'margin: var(--a) calc(1px) 0.5px var(--b) 2px',
      'margin:var(--a)calc(1px).5px var(--b)2px',
    ],
    ['the one way to force colours', '@media (forced-colors: active)', '@media (forced-colors)'],
    ['a comment between words', 'margin: 0/* x */1px', 'margin:0 1px'],
  ])('loses %s', (_, given, shrunk) => {
    expect(shrinkCss(given)).toBe(shrunk);
  });

  test.each([
    'a :hover',
    ':host(.a) b',
    'a * .b * :is(c) * d',
    "content:'2 * 3'",
    'width:calc(1px + 2px - (3px))',
    '@media (a) and (b)',
    "content:' a ; /* b */ '",
    'grid-template:"a  b" "c  d"',
    'background:url(a/*b*/c.png)',
    '--empty: ;',
    ':not(a) :is(b) .c:not(d) e:not(f) #g',
    'width:calc(var(--a) + 1px - var(--b) - 2px)',
    "content:'(a) 1 (forced-colors:active)'",
    '@media (forced-colors:none)',
    "[width='880'],[title='a b']",
    'content:\';} 0.5 [a="b"]\'',
  ])('keeps the meaning of %s', (given) => {
    expect(shrinkCss(given)).toBe(given);
  });
});

describe('markup', () => {
  test('loses comments and indentation, and keeps a gap wherever there was one', () => {
    expect(shrinkMarkup('<b\n    id="a"\n  >x</b><!-- why -->\n\n  <i>y  z</i>')).toBe(
      '<b id=a>x</b> <i>y  z</i>',
    );
  });

  test.each([
    [
      '<div title="a > b">\n  <b>x</b>\n  <i>y</i>\n</div>\n<p>z</p>',
      '<div title="a > b"><b>x</b> <i>y</i></div><p>z</p>',
    ],
    ['x\n<div\n  id="a"\n></div>', 'x<div id=a></div>'],
    ['x\n<div-like>\n  y\n</div-like>', 'x <div-like> y </div-like>'],
    ['<div><b>x</b>\n  y</div>', '<div><b>x</b> y</div>'],
  ])('drops a line break only beside a div, in %j', (given, shrunk) =>
    expect(shrinkMarkup(given)).toBe(shrunk),
  );

  test.each([
    '<pre>\n  a\n</pre>',
    '<textarea>\n  a</textarea>',
    '<a title="one\n  two"></a>',
    `<a title='say "hi" >' d="">say "hi" </a>`,
    '<path d="M0"/>',
  ])('leaves %j alone', (given) => expect(shrinkMarkup(given)).toBe(given));
});

describe('sprite pictures', () => {
  test('lose their indentation and keep their rows', () => {
    expect(shrinkPictures('prop(`\r\n    .kk.\r\n    k##k`)')).toBe('prop(`\n.kk.\nk##k`)');
  });

  test.each(['text = `\n  two words`', 'css`\n  red`', 'f(`\n  ${row}`)'])('are not seen in %j', (given) =>
    expect(shrinkPictures(given)).toBe(given),
  );
});

describe('a source file', () => {
  test('loses the gap after a hole that holds declarations, and no other', async () => {
    const source =
      "const [font, a] = ['font:x;', 'a']; export default css`${a} b:hover { ${font} top: 0; } ${a} i:hover { top: 0 }`;";
    expect(await shrinkSource(source)).toBe('a b:hover{font:x;top:0}a i:hover{top:0}');
  });

  const source = [
    "const minus: string = '−6 🎛';",
    'export default [',
    '  css`\n  a {\n    margin: ${1}px ${css` calc( ${2}px ) `};\n    /* ${minus} */\n  }\n`,',
    '  html`<a>\n    ${minus}\n  </a>`,',
    '  other`a  {\n  }`,',
    '];',
  ].join('\n');

  test.each([
    ['LF', source],
    ['CRLF', source.replaceAll('\n', '\r\n')],
  ])('with %s endings keeps every expression in its place', async (_, text) => {
    expect(await shrinkSource(text)).toEqual([
      'a{margin:1px calc(2px);\n    /* −6 🎛 */\n  }',
      '<a> −6 🎛 </a>',
      'a  {\n  }',
    ]);
  });
});
