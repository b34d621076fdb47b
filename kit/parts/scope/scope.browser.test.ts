import { expect, test } from 'vitest';
import { frames, partOf, place, recordWarnings } from '../../../tests/support/workbench.ts';

async function placeScope(attributes = '') {
  const scope = (await place(`<dt-scope data-volume="quiet" ${attributes}></dt-scope>`)).one('dt-scope');
  const canvas = partOf(scope, 'canvas') as HTMLCanvasElement;
  /** The highest lit pixel, a share of the way across: its height from 0 to 1, and its colour. */
  const top = (across = 0.52) => {
    const { data } = canvas.getContext('2d')!.getImageData(canvas.width * across, 0, 1, canvas.height);
    const row = data.findIndex((alpha, at) => at % 4 === 3 && alpha > 150) >> 2;
    return { height: row < 0 ? 0 : 1 - row / canvas.height, red: data[row * 4] };
  };
  return { scope, top };
}

test.each([
  ['', new Uint8Array(64).fill(128), 0.5],
  ['', new Uint8Array(64).fill(192), 0.75],
  ['', new Float32Array(64).fill(-0.5), 0.27],
  ['min="0" max="10"', [7.5, 7.5], 0.75],
  ['variant="spectrum"', new Uint8Array(64).fill(64), 0.25],
  ['variant="spectrum"', new Float32Array(64).fill(-65), 0.5],
  ['variant="spectrum"', new Float32Array(64).fill(-Infinity), 0],
])('[%s] draws array %# at its height', async (attributes, samples, height) => {
  const { scope, top } = await placeScope(attributes);
  scope.draw(samples);
  expect(top().height).toBeCloseTo(height, 1);
});

test("it draws a real analyser's data", async () => {
  const audio = new OfflineAudioContext(1, 4096, 48_000);
  const [tone, analyser] = [new OscillatorNode(audio, { frequency: 700 }), new AnalyserNode(audio)];
  tone.connect(analyser).connect(audio.destination);
  tone.start();
  await audio.startRendering();
  const bins = new Float32Array(analyser.frequencyBinCount);
  analyser.getFloatFrequencyData(bins);
  const { scope, top } = await placeScope('variant="spectrum" bars="5"');
  scope.draw(bins);
  expect([0.1, 0.5, 0.9].map((across) => Math.round(top(across).height))).toEqual([0, 1, 0]);
});

test('it keeps its own copy of the picture through a change of size and of finish', async () => {
  const { scope, top } = await placeScope();
  const samples = new Float32Array(8).fill(0.5);
  scope.draw(samples);
  samples.fill(-1);
  scope.style.width = '300px';
  scope.dataset.finish = 'phosphor';
  await frames(3);
  expect(top()).toEqual({ height: expect.closeTo(0.75, 1), red: expect.closeTo(0x5d, -1) });
});

test('out of view it paints nothing, and it comes back with the last samples', async () => {
  const { scope, top } = await placeScope('style="position: fixed; top: -900px"');
  await frames(3);
  scope.draw([0.5, 0.5]);
  expect(top().height).toBeLessThan(0.6);
  scope.style.top = '0';
  await expect.poll(() => top().height).toBeCloseTo(0.75, 1);
});

test('it names what it cannot use', async () => {
  const warnings = recordWarnings();
  const { scope } = await placeScope('min="2" max="-2"');
  expect(warnings).toEqual(['<dt-scope> cannot use max="-2"; using "1".']);
  expect(() => scope.draw(undefined as never)).toThrow('draw() takes an array of samples');
});
