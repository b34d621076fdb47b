import * as fc from 'fast-check';
import { wcagLuminance } from 'culori';
import { expect, it } from 'vitest';
import { finishes, finishTokens } from '../index.ts';
import { makeFinish, type Order } from './make.ts';
import { materials } from './materials.ts';

const hex = fc.integer({ min: 0, max: 0xffffff }).map((n) => `#${n.toString(16).padStart(6, '0')}`);

/** Throws if either finish fails the gate. */
async function make(order: Partial<Order>) {
  const made = await makeFinish({ name: 'acme', dark: false, formats: [], ...order });
  return made.finishes.map(({ layer }) => layer.values);
}

it.each(finishes)(
  'starts from %s unchanged, and keeps its character under any colour and accent',
  async (from) => {
    const own = finishTokens[from];
    expect(await make({ from })).toEqual([own]);
    const maybe = fc.option(hex, { nil: undefined, freq: 3 });
    await fc.assert(
      fc.asyncProperty(maybe, maybe, async (color, accent) => {
        const [light] = await make({ from, color, accent, dark: true });
        expect(light).toMatchObject({
          texture: own.texture,
          'color.lit': own['color.lit'],
          'color.accent': accent ?? own['color.accent'],
        });
        expect(light?.['color.case-top'] === own['color.case-top']).toBe(color === undefined);
      }),
      { seed: 3, numRuns: 8 },
    );
  },
);

it('makes a dark twin that passes the gate, and leaves the finish as it was', async () => {
  await fc.assert(
    fc.asyncProperty(hex, fc.constantFrom(...materials), async (color, material) => {
      const [light, dark] = await make({ color, material, dark: true });
      expect([light]).toEqual(await make({ color, material }));
      expect(wcagLuminance(dark?.['color.case-top'] ?? '')).toBeLessThan(0.05);
    }),
    { seed: 4, numRuns: 30 },
  );
});
