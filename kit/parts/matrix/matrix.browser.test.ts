import { expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { frames, partOf, place, recordWarnings } from '../../../tests/support/workbench.ts';
import { margin } from './dot-painter.ts';
import type { DtMatrix } from './matrix.ts';

const placeMatrix = async (attributes: string) =>
  (await place(`<dt-matrix style="width: 300px" ${attributes}></dt-matrix>`)).one('dt-matrix');

/** The canvas's pixel at a place measured in dots. */
function pixelAt(matrix: DtMatrix, column: number, row: number) {
  const canvas = partOf(matrix, 'canvas') as HTMLCanvasElement;
  const pitch = canvas.width / (matrix.columns + 2 * margin);
  const [x, y] = [column, row].map((at) => Math.floor((at + margin + 0.5) * pitch));
  const [red = 0, green = 0, blue = 0, alpha = 0] = canvas.getContext('2d')!.getImageData(x!, y!, 1, 1).data;
  return { red, green, blue, alpha };
}

/** Rows of `#` for a dot, `o` for a ring and `.` for neither. */
function read(matrix: DtMatrix) {
  const lit = (column: number, row: number) => pixelAt(matrix, column, row).alpha > 190;
  return Array.from({ length: matrix.rows }, (_, row) =>
    Array.from({ length: matrix.columns }, (_, column) =>
      lit(column, row) ? '#' : lit(column + 0.31, row) ? 'o' : '.',
    ).join(''),
  );
}

test('draws at once, row by row, with rings, and shrugs off senseless levels', async () => {
  const matrix = await placeMatrix('columns="4" rows="2"');
  matrix.draw([1, 0, 0, 9, NaN, -1, 1], [6, 99]);
  expect(read(matrix)).toEqual(['#..#', '..o.']);
  matrix.columns = 2;
  matrix.rows = 1;
  matrix.draw(Float32Array.of(0, 1));
  await frames();
  expect(read(matrix)).toEqual(['.#']);
  expect(() => matrix.draw(null as never)).toThrow('draw() takes an array');
});

test('keeps its own copy of a picture drawn before it was in the page, through every change', async () => {
  const { root } = await place('');
  const matrix = Object.assign(document.createElement('dt-matrix'), { columns: 3, rows: 1 });
  const levels = [1, 0, 1];
  matrix.draw(levels, [2]);
  levels.fill(0);
  for (const change of [
    () => root.append(Object.assign(matrix, { style: 'width: 90px' })),
    () => (matrix.style.width = '200px'),
    () => (root.dataset.finish = 'paper'),
    () => root.append(matrix),
  ]) {
    change();
    await frames();
    expect(read(matrix)).toEqual(['#.o']);
  }
});

test('a lit dot has a hot core and a halo, an unlit one shows faintly, and quiet has neither glow', async () => {
  const matrix = await placeMatrix('columns="4" rows="1"');
  matrix.draw([1, 0, 0.4]);
  expect(pixelAt(matrix, 0, 0).blue).toBeGreaterThan(pixelAt(matrix, 0.3, 0).blue + 120);
  expect(pixelAt(matrix, 0.5, 0).alpha).toBeGreaterThan(40);
  const [unlit, dim] = [pixelAt(matrix, 3, 0).alpha, pixelAt(matrix, 2, 0).alpha];
  expect([unlit > 10, dim > unlit * 3, dim < 200]).toEqual([true, true, true]);
  matrix.dataset.volume = 'quiet';
  await frames();
  expect(pixelAt(matrix, 0, 0)).toEqual({ red: 255, green: 176, blue: 46, alpha: 255 });
  expect(pixelAt(matrix, 0.5, 0).alpha).toBe(0);
});

test('shows text centred, reads it out, and gives way to whichever came last', async () => {
  const matrix = await placeMatrix('columns="6" text="l" label="Gear"');
  const letter = [...Array<string>(6).fill('.#....'), '.####.'];
  expect(read(matrix)).toEqual(letter);
  expect(page.getByRole('img').element().ariaLabel).toBe('Gear: l');
  matrix.draw([]);
  expect([read(matrix).join(''), page.getByRole('img').element().ariaLabel]).toEqual([
    '.'.repeat(42),
    'Gear',
  ]);
  matrix.text = 'l';
  await matrix.updateComplete;
  expect(read(matrix)).toEqual(letter);
});

test('a marquee moves left a column at a time, comes round, and stops when removed', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const matrix = await placeMatrix('columns="4" text="L" marquee');
  const feet = Array.from({ length: 9 }, () => {
    const foot = read(matrix)[6];
    vi.advanceTimersToNextTimer();
    return foot;
  });
  expect(feet.join(' ')).toBe('#### ###. ##.. #... .... ...# ..## .### ####');
  matrix.remove();
  expect(vi.getTimerCount()).toBe(0);
});

test('cuts a very long text short, with a warning', async () => {
  const warnings = recordWarnings();
  await placeMatrix(`text="${'a'.repeat(100_000)}"`);
  expect(warnings).toEqual(['<dt-matrix> cannot use text="100000 characters"; using "the first 1000".']);
});
