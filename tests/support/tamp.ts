import { cells, indexOf } from '../../originals/tamp/engine/grid.ts';
import { createTamp, type Tamp, type TampEvent, type TampInput } from '../../originals/tamp/engine/index.ts';
import { cartPace, fuseSteps, wandererPace } from '../../originals/tamp/engine/tuning.ts';
import type { Seam, WandererKind } from '../../originals/tamp/engine/types.ts';

const wandererMarks: Record<string, WandererKind> = { b: 'beetle', r: 'rat', f: 'firedamp' };

/** So slow that it stays in its cell for as long as any test runs. */
const rootedPace = 1_000_000;

function furnish(seam: Seam, mark: string, cell: (typeof cells)[number]): void {
  const unlit = { ...cell, fuse: null, chain: null, refill: 0 };
  if ('=c'.includes(mark)) seam.rails.push(cell);
  if (mark === 'c')
    seam.carts.push({ ...cell, heading: 'right', remaining: 0, pace: cartPace, chain: null, kills: 0 });
  if ('~d'.includes(mark)) seam.water.push(cell);
  if ('gd'.includes(mark)) seam.pockets.push({ kind: mark === 'g' ? 'gas' : 'dud', ...unlit });
  if (mark === 'o') seam.braziers.push({ ...cell, lit: false });
}

/**
 * A game in an empty mine, with a sketch of its top left, one text a row. Pillars stay where they are.
 * `@` is the player, `#` a brick, `*` a charge and `H` the hatch. `b`, `r` and `f` are wanderers, which stand
 * still if written as capitals. A floor plan's marks, or `d` for a dud, make it a level of the campaign.
 */
export function sketched(...sketch: string[]): Tamp {
  const game = createTamp({ campaign: /[=c~gdo]/.test(sketch.join()) });
  const { state } = game;
  Object.assign(state, { wanderers: [], finds: [] });
  Object.assign(state.hatch, cells.at(-1));
  for (const cell of cells.filter((each) => state.tiles[indexOf(each)] !== 'pillar')) {
    const mark = sketch[cell.y]?.[cell.x] ?? '.';
    const kind = wandererMarks[mark.toLowerCase()];
    state.tiles[indexOf(cell)] = mark === '#' ? 'brick' : 'floor';
    if (mark === '@') Object.assign(state.player, cell);
    if (mark === 'H') Object.assign(state.hatch, cell);
    if (mark === '*') state.charges.push({ ...cell, fuse: fuseSteps, chain: null });
    if (mark === 'o') state.tiles[indexOf(cell)] = 'pillar';
    if (state.seam) furnish(state.seam, mark, cell);
    if (!kind) continue;
    const pace = mark in wandererMarks ? wandererPace(kind, 1) : rootedPace;
    state.wanderers.push({ kind, ...cell, home: { ...cell }, heading: 'left', remaining: 0, pace });
  }
  game.load(state);
  return game;
}

export function run(game: Tamp, steps: number, input: TampInput = {}): void {
  for (let step = 0; step < steps; step++) game.step(input);
}

export function drained<Type extends TampEvent['type']>(game: Tamp, type: Type) {
  return game.drain().filter((event): event is Extract<TampEvent, { type: Type }> => event.type === type);
}
