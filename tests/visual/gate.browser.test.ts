/** Holds the 24 looks to the pictures in references/. `npm run gate:accept` accepts a change. */
import { formatHex, rgb } from 'culori';
import { beforeAll, describe, expect, test } from 'vitest';
import { page, server } from 'vitest/browser';
import { finishes, volumes } from '../../tokens/index.ts';
import { place } from '../support/workbench.ts';
import { placeSwatch } from './swatch.ts';

const looks = finishes.flatMap((finish) => volumes.map((volume) => ({ finish, volume })));

function compare(root: Element, name: string) {
  return expect(page.elementLocator(root)).toMatchScreenshot(name, {
    comparatorName: 'areas',
    timeout: 120_000,
  });
}

test.each(looks)('$finish, $volume matches its reference', async ({ finish, volume }) => {
  const { root, show } = await placeSwatch();
  await show(finish, volume);
  await compare(root, `${finish}-${volume}`);
});

function refuseToUpdate() {
  if (server.config.snapshotOptions.updateSnapshot === 'all') {
    throw new Error('This would save a planted change as a reference. Use `npm run gate:accept`.');
  }
}

describe('a planted change', () => {
  beforeAll(refuseToUpdate);

  /** Moves one colour of one finish by eight levels in 255, and lists the looks that then fail. */
  async function failuresAfterNudging(finish: string, token: string, tried: typeof looks) {
    const { root, show } = await placeSwatch();
    await show(finish, 'tactile');
    const { r, g, b } = rgb(getComputedStyle(root).getPropertyValue(`--dt-color-${token}`))!;
    const nudge = (g > 0.5 ? -8 : 8) / 255;
    const nudged = formatHex({ mode: 'rgb', r: r + nudge, g: g + nudge, b: b + nudge });
    await place(`<style>div[data-finish='${finish}'] { --dt-color-${token}: ${nudged} }</style>`);

    const failures: string[] = [];
    for (const look of tried) {
      const name = `${look.finish}-${look.volume}`;
      await show(look.finish, look.volume);
      await compare(root, name).catch((error: Error) => {
        expect(error.message).toContain('does not match');
        failures.push(name);
      });
    }
    return failures;
  }

  test.each([
    ['the edge of a key', 'quiet', 'dt-key { --dt-color-edge: #454a51 }'],
    ['the edge of a knob', 'quiet', 'dt-knob { --dt-material-line: 2px }'],
    ['the shadow under a key', 'tactile', 'dt-key { --dt-color-shadow: #2a2f38 }'],
    ['the colour of a label', 'tactile', 'dt-knob::part(label) { opacity: 0.9 }'],
    ['the spacing of a label', 'tactile', 'dt-knob::part(label) { letter-spacing: 0.2em }'],
    ['the size of a legend', 'quiet', 'dt-key { --dt-size-legend: 12px }'],
  ])('to %s alone is caught', async (_, volume, rule) => {
    const { root, show } = await placeSwatch();
    await place(`<style>${rule}</style>`);
    await show('aluminium', volume);
    await expect(compare(root, `aluminium-${volume}`)).rejects.toThrow('does not match');
  });

  test('fails that finish and no other', async () => {
    expect(await failuresAfterNudging('walnut', 'key', looks)).toEqual(['walnut-tactile', 'walnut-quiet']);
  });

  test.each(
    'case-top case-bottom ink well edge key-ink accent accent-ink glass lit matrix lcd lcd-ink'.split(' '),
  )('to %s is caught', async (token) => {
    const look = { finish: 'aluminium', volume: 'quiet' } as const;
    expect(await failuresAfterNudging(look.finish, token, [look])).toEqual(['aluminium-quiet']);
  });
});
