import { describe, expect, test, vi } from 'vitest';
import { countChanged, photograph } from '../../support/pixels.ts';
import { emulate, partOf, place, pointIn, stepIntervals } from '../../support/workbench.ts';

describe.each([
  { system: 'no-preference', motion: 'auto', moves: true },
  { system: 'reduce', motion: 'auto', moves: false },
  { system: 'no-preference', motion: 'reduce', moves: false },
  { system: 'reduce', motion: 'full', moves: true },
] as const)('with the system on $system and data-motion="$motion"', ({ system, motion, moves }) => {
  const placeUnder = async (markup: string) => {
    await emulate({ reducedMotion: system });
    return place(`<div data-motion="${motion}">${markup}</div>`);
  };

  test(`a held key darkens at once, and ${moves ? 'travels' : 'does not travel'}`, async () => {
    const { root, one } = await placeUnder('<dt-key></dt-key>');
    const { x, y } = pointIn(partOf(one('dt-key'), 'cap'));
    const before = await photograph(root);
    one('dt-key').held = true;
    await one('dt-key').updateComplete;
    expect(pointIn(partOf(one('dt-key'), 'cap')).y - y).toBe(moves ? 3 : 0);
    expect((await photograph(root)).at(x, y)[1]).toBeLessThan(before.at(x, y)[1] - 15);
  });

  test(`keys, switches and lamps ${moves ? 'ease and blink' : 'keep still'}`, async () => {
    const { one } = await placeUnder(
      '<dt-key held></dt-key><dt-switch></dt-switch><dt-lamp color="red" blink></dt-lamp>',
    );
    const parts = [one('dt-key'), one('dt-switch'), one('dt-lamp')];
    one('dt-key').held = false;
    one('dt-switch').checked = true;
    await Promise.all(parts.map((part) => part.updateComplete));
    expect(parts.map((part) => part.shadowRoot!.getAnimations().length > 0)).toEqual([moves, moves, moves]);
  });

  test(`a marquee ${moves ? 'scrolls' : 'keeps still'}`, async () => {
    stepIntervals();
    const { one } = await placeUnder('<dt-matrix marquee text="Hello" style="width: 160px"></dt-matrix>');
    const canvas = partOf(one('dt-matrix'), 'canvas') as HTMLCanvasElement;
    const read = () => canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const before = read();
    vi.advanceTimersToNextTimer();
    expect(countChanged(before, read()) > 0).toBe(moves);
  });
});
