/** Texture, sheen and glass all eat into contrast, so this measures it on rendered pixels. */
import { describe, expect, test } from 'vitest';
import { fieldStyles } from '../../../kit/native/fields.styles.ts';
import { finishes, volumes } from '../../../tokens/index.ts';
import { contrast, photograph } from '../../support/pixels.ts';
import { emulate, partOf, place, pointIn } from '../../support/workbench.ts';

const label = (where: string) => `<span data-where="${where}">Label</span>`;
const row = (content: string) =>
  `<div style="display: flex; justify-content: space-between; align-items: center">${content}</div>`;

const face = `
  ${row(label('case, top').repeat(6))}
  ${row(`<dt-lcd>${label('LCD')}</dt-lcd><dt-tray>${label('tray')}</dt-tray><dt-vfd>${label('VFD')}</dt-vfd>`)}
  ${row(`<dt-key>${label('key')}</dt-key><dt-key held>${label('held key')}</dt-key>
    <dt-tray><dt-key></dt-key><dt-key variant="primary"></dt-key></dt-tray>`)}
  ${row(`<dt-key variant="primary">${label('primary key')}</dt-key>
    <dt-key variant="primary" held>${label('held primary key')}</dt-key><dt-switch></dt-switch>`)}
  ${row(label('case, bottom').repeat(6))}`;

const placeSheet = (volume: string, content: string) =>
  place(`<div data-volume="${volume}" style="display: grid; grid-template-columns: repeat(3, 300px); gap: 6px">
    ${finishes.map((finish) => `<dt-panel data-finish="${finish}" style="display: grid; gap: 3px">${content}</dt-panel>`).join('')}
  </div>`);

const finishOf = (element: Element) =>
  ((element.getRootNode() as ShadowRoot).host ?? element).closest('dt-panel')?.dataset.finish;

describe.each(volumes)('%s, in every finish', (volume) => {
  test.each([
    { where: 'on every surface', content: face, count: 19 },
    { where: "in a knob's shadow", content: row(`<dt-knob>${label('knob')}</dt-knob>`.repeat(3)), count: 3 },
    {
      where: "on a meter's card",
      content: `<dt-meter marks="10, 50, 100" red="40" value="30"><span>L</span></dt-meter>`,
      count: 4,
    },
    {
      where: 'that a part prints itself',
      content: `<dt-tabs><i data-tab="Down"></i><i data-tab="Up"></i></dt-tabs>
        <dt-pad style="height: 70px" x="0" y="0"></dt-pad>`,
      count: 4,
    },
    {
      where: 'on piano keys',
      content: '<dt-keyboard from="60" to="72" notes="72" style="width: 268px"></dt-keyboard>',
      count: 2,
    },
  ])('labels $where are 11 px or more, and at 4.5:1 or better', async ({ content, count }) => {
    const { root, all } = await placeSheet(volume, content);
    const printed = all('dt-meter, dt-tabs, dt-keyboard, dt-pad').flatMap((part) => [
      ...part.shadowRoot!.querySelectorAll<HTMLElement>(part.matches('dt-meter') ? '[part=mark]' : 'span'),
    ]);
    const labels = [...all('span'), ...printed];
    // A block of the ink stands in for the letters, whose thin strokes never fill a pixel.
    for (const { style } of labels)
      Object.assign(style, { webkitTextFillColor: 'transparent', textShadow: 'none' });
    const ground = await photograph(root);
    for (const { style } of labels) style.background = 'currentColor';
    const ink = await photograph(root);

    const shortfalls = labels.flatMap((span) => {
      const { left, right, top, bottom } = span.getBoundingClientRect();
      const ratios: number[] = [];
      for (let y = top + 2; y < bottom - 2; y++) {
        for (let x = left + 1; x < right - 1; x++) ratios.push(contrast(ink.at(x, y), ground.at(x, y)));
      }
      // One fleck of grain does not make a word hard to read, so the worst hundredth is left out.
      const ratio = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 100)]!;
      return ratio >= 4.5
        ? []
        : `${finishOf(span)}: ${span.dataset.where ?? span.textContent} is ${ratio.toFixed(2)}`;
    });
    expect(labels).toHaveLength(finishes.length * count);
    expect(
      Math.min(...labels.map((span) => parseFloat(getComputedStyle(span).fontSize))),
    ).toBeGreaterThanOrEqual(11);
    expect(shortfalls).toEqual([]);
  });
});

const sides = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] } as const;

interface Raised {
  selector: string;
  part: string;
  round?: boolean;
  /** How far inside its part's box it is drawn. */
  inset?: number;
}

const raised: Raised[] = [
  { selector: 'dt-key', part: 'cap' },
  { selector: 'dt-switch', part: 'thumb' },
  { selector: 'dt-knob', part: 'grip', round: true },
  { selector: 'dt-fader', part: 'cap' },
  { selector: 'dt-selector[variant=keys]', part: 'option' },
  { selector: 'dt-selector[variant=slide]', part: 'thumb' },
  { selector: 'dt-selector[variant=rotary]', part: 'knob', round: true },
  { selector: 'dt-pad:not([spring])', part: 'puck', round: true, inset: 5 },
  { selector: 'dt-pad[spring]', part: 'puck', round: true },
  { selector: 'dt-dpad', part: 'up' },
  { selector: 'dt-tabs', part: 'tab' },
  // Its box takes in its nose, which is a wall.
  { selector: 'dt-keyboard', part: 'natural', inset: 3 },
];

const selector = (variant: string, options: string) =>
  `<dt-selector variant="${variant}">${options}</dt-selector>`;
const controls = [
  row('<dt-key></dt-key><dt-key variant="primary"></dt-key><dt-switch></dt-switch><dt-knob></dt-knob>') +
    row(`<dt-tray><dt-key></dt-key><dt-key variant="primary"></dt-key></dt-tray><dt-fader style="width: 60px"></dt-fader>
      ${selector('keys', '<option></option><option selected></option>')}`),
  row(
    `${selector('rotary', '<option></option>')}<dt-pad spring style="width: 80px; height: 80px"></dt-pad>`,
  ) +
    row(`${selector('slide', '<option></option>')}<dt-pad style="width: 60px; height: 60px"></dt-pad>
      <dt-dpad style="--dt-size-key: 28px; --dt-radius-key: 5px"></dt-dpad>`),
  `<dt-tabs selected="1"><i data-tab></i><i data-tab></i></dt-tabs>
    ${row('<dt-keyboard from="60" to="60" style="width: 40px; height: 70px"></dt-keyboard>'.repeat(4))}`,
];

/** For each raised control, the number of sides along the whole of which it reaches 3:1 against its ground. */
async function measureEdges(volume: string, content: string) {
  const { root } = await placeSheet(volume, content);
  const hide = (parts: string[]) => place(`<style>${parts.join()} { visibility: hidden }</style>`);
  await hide(['::part(scale)', 'dt-fader::part(track)']);
  const picture = await photograph(root);
  await hide(['dt-knob', ...raised.map(({ selector, part }) => `${selector}::part(${part})`)]);
  const ground = await photograph(root);

  const edges = raised.flatMap(({ selector, part, round, inset = 0 }) =>
    Array.from(root.querySelectorAll(selector), (host) => {
      const box = partOf(host, part).getBoundingClientRect();
      const clear = Object.values(sides).filter(([outX, outY]) =>
        [-0.4, -0.2, 0, 0.2, 0.4].every((along) => {
          const out = round ? Math.sqrt(1 - along ** 2) : 1;
          const x = box.left + box.width / 2 + (box.width / 2 - inset) * (outX * out + outY * along);
          const y = box.top + box.height / 2 + (box.height / 2 - inset) * (outY * out + outX * along);
          const behind = ground.at(x - outX * 3, y - outY * 3);
          return [-3.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 3.5].some(
            (step) => contrast(picture.at(x + outX * step, y + outY * step), behind) >= 3,
          );
        }),
      );
      const name = `${finishOf(host)}: ${host.getAttribute('variant') ?? 'plain'} ${selector}`;
      return { name: `${name} in ${host.parentElement!.localName} has ${clear.length}`, sides: clear.length };
    }),
  );
  expect(edges.length).toBeGreaterThanOrEqual(finishes.length * 5);
  return (least: (name: string) => number) =>
    edges.filter(({ name, sides }) => sides < least(name)).map(({ name }) => name);
}

describe.each(controls)('each raised control on sheet %#, in every finish, reaches 3:1', (content) => {
  test('along one whole side in Tactile, and all round in print', async () => {
    const fewerThan = await measureEdges('tactile', content);
    expect(fewerThan((name) => (name.startsWith('paper') ? 4 : 1))).toEqual([]);
  });

  test('all round in Quiet', async () => {
    expect((await measureEdges('quiet', content))(() => 4)).toEqual([]);
  });

  test('all round for a visitor who asks for more contrast', async () => {
    await emulate({ contrast: 'more' });
    expect((await measureEdges('tactile', content))(() => 4)).toEqual([]);
  });
});

test.each([
  ['tactile', ['bottom']],
  ['quiet', ['top', 'right', 'bottom', 'left']],
] as const)('in %s, a text field reaches 3:1 against every case along: %s', async (volume, wanted) => {
  const { root, all } = await placeSheet(volume, '<input><input style="margin-top: 6px">');
  await place(`<style>${fieldStyles.cssText}</style>`);
  const picture = await photograph(root);
  const shortfalls = all('input').flatMap((field) =>
    wanted.flatMap((side) => {
      const [outX, outY] = sides[side];
      const isClear = [-0.3, 0, 0.3].every((along) => {
        const { x, y } = pointIn(field, 0.5 + outX / 2 + outY * along, 0.5 + outY / 2 + outX * along);
        return contrast(picture.at(x - outX / 2, y - outY / 2), picture.at(x + outX * 4, y + outY * 4)) >= 3;
      });
      return isClear ? [] : `${finishOf(field)}: ${side}`;
    }),
  );
  expect(shortfalls).toEqual([]);
});
