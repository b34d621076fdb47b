import { expect, test } from 'vitest';
import { partOf, place } from '../../support/workbench.ts';

/** The box round all the lines of an element's text. */
function textBox(element: Element) {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}

const long = ['Ausgangslautstärke', '出力レベルの自動調整を有効にする'];

test.each(
  long.flatMap((text) =>
    [
      `<dt-knob><span>${text}</span></dt-knob>`,
      `<dt-fader orientation="vertical"><span>${text}</span></dt-fader>`,
      `<dt-switch><span>${text}</span></dt-switch>`,
      `<dt-lamp><span>${text}</span></dt-lamp>`,
      `<dt-key><span>${text}</span></dt-key>`,
      `<dt-key shape="round"><span>${text}</span></dt-key>`,
    ].map((markup) => [markup]),
  ),
)('%s keeps its text within its own box, in a tight row', async (markup) => {
  const { all } = await place(
    `<div style="display: grid; grid-template-columns: repeat(3, 88px); align-items: start">${markup.repeat(3)}</div>`,
  );
  for (const span of all('span')) {
    const [text, part] = [textBox(span), span.parentElement!.getBoundingClientRect()];
    expect(part.width).toBeLessThanOrEqual(88);
    const overhangs = [
      part.left - text.left,
      text.right - part.right,
      part.top - text.top,
      text.bottom - part.bottom,
    ];
    expect(Math.max(...overhangs)).toBeLessThan(1);
  }
});

test('a legend takes the padding of a narrow key before it wraps', async () => {
  const { one } = await place('<dt-key style="width: 44px"><span>Mute</span></dt-key>');
  expect(one('span').getClientRects()).toHaveLength(1);
  expect(one('dt-key').offsetHeight).toBe(44);
});

const labelled = `<dt-panel><span>a</span><dt-key><span>a</span></dt-key><dt-knob><span>a</span></dt-knob>
  <dt-fader><span>a</span></dt-fader><dt-switch><span>a</span></dt-switch><dt-lamp><span>a</span></dt-lamp>
  <dt-lcd><span>a</span></dt-lcd><dt-vfd><span>a</span></dt-vfd><dt-meter><span>a</span></dt-meter></dt-panel>`;

test("labels grow with the visitor's font size, and do not shrink with a page's small root", async () => {
  const { all } = await place(labelled);
  const sizesAt = (root: string) => {
    document.documentElement.style.fontSize = root;
    const sizes = all('span').map((span) => parseFloat(getComputedStyle(span).fontSize));
    document.documentElement.style.fontSize = '';
    return sizes;
  };
  const usual = sizesAt('16px');
  expect(sizesAt('10px')).toEqual(usual);
  sizesAt('32px').forEach((size, at) => expect(size / usual[at]!).toBeGreaterThan(1.8));
});

test('--dt-label-case turns the capitals off', async () => {
  const { root, all, one } = await place(`${labelled}<dt-knob label="µs"></dt-knob>`);
  const printed = () => new Set(all('span').map((span) => span.innerText));
  expect(printed()).toEqual(new Set(['A']));
  root.style.setProperty('--dt-label-case', 'none');
  expect(printed()).toEqual(new Set(['a']));
  expect(getComputedStyle(partOf(one('dt-knob', 1), 'label')).textTransform).toBe('none');
});

test('a short label stays whole in a row that is too tight for it', async () => {
  const { all } = await place(`<div style="display: flex; width: 120px">
    <dt-lamp><span>Power</span></dt-lamp><dt-switch><span>Sound</span></dt-switch><dt-grille></dt-grille></div>`);
  expect(all('span').map((span) => span.getClientRects().length)).toEqual([1, 1]);
});
