/** Texture, sheen and glass all eat into contrast, so this measures it on rendered pixels. */
import { describe, expect, test } from 'vitest';
import { finishes, volumes } from '../../../tokens/index.ts';
import { contrast, photograph } from '../../support/pixels.ts';
import { partOf, place, pointIn } from '../../support/workbench.ts';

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

const placeSheet = (volume: string) =>
  place(`<div data-volume="${volume}" style="display: grid; grid-template-columns: repeat(3, 300px); gap: 6px">
    ${finishes.map((finish) => `<dt-panel data-finish="${finish}" style="display: grid; gap: 3px">${face}</dt-panel>`).join('')}
  </div>`);

const finishOf = (element: Element) => element.closest('dt-panel')?.dataset.finish;

describe.each(volumes)('%s, in every finish', (volume) => {
  test('labels are at 4.5:1 or better against what is behind them', async () => {
    const { root, all } = await placeSheet(volume);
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
    expect(labels).toHaveLength(finishes.length * 19);
    expect(shortfalls).toEqual([]);
  });

  test('each cap has an edge at 3:1 or better against its well or case', async () => {
    const { root, all } = await placeSheet(volume);
    const picture = await photograph(root);
    const caps = [
      ...all('dt-key').map((key) => [key, 'cap'] as const),
      ...all('dt-switch').map((toggle) => [toggle, 'thumb'] as const),
    ];
    const shortfalls = caps.flatMap(([host, part]) => {
      const { x, y } = pointIn(partOf(host, part), 1, 0.45);
      const beside = picture.at(x + 4, y);
      const ratio = Math.max(
        ...[-3, -2, -1, 0, 1].map((offset) => contrast(picture.at(x + offset, y), beside)),
      );
      return ratio >= 3
        ? []
        : `${finishOf(host)}: ${host.localName} in ${host.closest('dt-tray') ? 'a tray' : 'the case'} is ${ratio.toFixed(2)}`;
    });
    expect(caps).toHaveLength(finishes.length * 7);
    expect(shortfalls).toEqual([]);
  });
});
