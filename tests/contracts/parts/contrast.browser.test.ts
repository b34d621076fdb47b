/** Texture, sheen and glass all eat into contrast, so this measures it on rendered pixels. */
import { describe, expect, test } from 'vitest';
import { finishes, volumes } from '../../../tokens/index.ts';
import { contrast, photograph } from '../../support/pixels.ts';
import { emulate, partOf, place } from '../../support/workbench.ts';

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

const finishOf = (element: Element) => element.closest('dt-panel')?.dataset.finish;

describe.each(volumes)('%s, in every finish', (volume) => {
  test.each([
    { where: 'on every surface', content: face, count: 19 },
    { where: "in a knob's shadow", content: row(`<dt-knob>${label('knob')}</dt-knob>`.repeat(3)), count: 3 },
  ])('labels $where are 11 px or more, and at 4.5:1 or better', async ({ content, count }) => {
    const { root, all } = await placeSheet(volume, content);
    const labels = all('span');
    // A block of the ink stands in for the letters, whose thin strokes never fill a pixel.
    for (const { style } of labels) style.cssText = '-webkit-text-fill-color: transparent; text-shadow: none';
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
      return ratio >= 4.5 ? [] : `${finishOf(span)}: ${span.dataset.where} is ${ratio.toFixed(2)}`;
    });
    expect(labels).toHaveLength(finishes.length * count);
    expect(Math.min(...labels.map((span) => parseFloat(getComputedStyle(span).fontSize)))).toBe(11);
    expect(shortfalls).toEqual([]);
  });
});

const caps = { 'dt-key': 'cap', 'dt-switch': 'thumb', 'dt-knob': 'grip', 'dt-fader': 'cap' };
const sides = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] } as const;

const controls = `
  ${row('<dt-key></dt-key><dt-key variant="primary"></dt-key><dt-switch></dt-switch><dt-knob></dt-knob>')}
  ${row(`<dt-tray><dt-key></dt-key><dt-key variant="primary"></dt-key></dt-tray>
    <dt-fader style="width: 90px"></dt-fader><dt-key></dt-key>`)}`;

/** For each raised control, the number of sides along the whole of which it reaches 3:1 against the ground that it stands on. */
async function measureEdges(volume: string) {
  const { root, all } = await placeSheet(volume, controls);
  const hide = (...parts: string[]) =>
    place(`<style>${parts.map((part) => `::part(${part})`).join()} { visibility: hidden }</style>`);
  await hide('scale');
  await place('<style>dt-fader::part(track) { visibility: hidden }</style>');
  const picture = await photograph(root);
  await hide(...Object.values(caps));
  const ground = await photograph(root);

  const edges = Object.entries(caps).flatMap(([tag, part]) =>
    all(tag as 'dt-key').map((host) => {
      const { left, top, width, height } = partOf(host, part).getBoundingClientRect();
      const clear = Object.entries(sides).filter(([, [outX, outY]]) =>
        [-0.4, -0.2, 0, 0.2, 0.4].every((along) => {
          const out = tag === 'dt-knob' ? Math.sqrt(1 - along ** 2) : 1;
          const x = left + (width / 2) * (1 + outX * out + outY * along);
          const y = top + (height / 2) * (1 + outY * out + outX * along);
          const behind = ground.at(x - outX * 3, y - outY * 3);
          return [-3.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 3.5].some(
            (step) => contrast(picture.at(x + outX * step, y + outY * step), behind) >= 3,
          );
        }),
      );
      const name = [host.getAttribute('variant'), tag, 'in', host.parentElement!.localName].join(' ');
      return { name, finish: finishOf(host), sides: clear.length };
    }),
  );
  expect(edges).toHaveLength(finishes.length * 8);
  return edges;
}

describe('a raised control, in every finish, reaches 3:1 against its ground', () => {
  test('along one whole side in Tactile, and all round in print', async () => {
    const edges = await measureEdges('tactile');
    expect(edges.filter(({ finish, sides }) => sides < (finish === 'paper' ? 4 : 1))).toEqual([]);
  });

  test('all round in Quiet', async () => {
    expect((await measureEdges('quiet')).filter(({ sides }) => sides < 4)).toEqual([]);
  });

  test('all round for a visitor who asks for more contrast', async () => {
    await emulate({ contrast: 'more' });
    expect((await measureEdges('tactile')).filter(({ sides }) => sides < 4)).toEqual([]);
  });
});
