import { sprite, type Sprite, type SpriteOptions, type PixelScreen } from '../../shared/game.ts';
import { firstHalf, isUpright, landingRow, secondHalf, type Pair, type Pose } from '../engine/capsule.ts';
import { germ } from '../engine/jar.ts';
import { popSteps } from '../engine/rules.ts';
import type { ZapState } from '../engine/state.ts';
import type { Layout } from './layout.ts';
import { legend, type Mood } from './look.ts';
import type { Look } from './looks.ts';
import { ghostSprite, pieceSprite, sparkSprite, tile } from './sheet.ts';

export interface Stage {
  look: Look;
  layout: Layout;
  /** Beats of the tune so far, or `undefined` under reduced motion. */
  beat: number | undefined;
}

const arrow = sprite(
  `
  ....wwwwww....
  ....wwwwww....
  ....wwwwww....
  ....wwwwww....
  ....wwwwww....
  ....wwwwww....
  wwwwwwwwwwwwww
  .wwwwwwwwwwww.
  ..wwwwwwwwww..
  ...wwwwwwww...
  ....wwwwww....
  .....wwww.....
  ......ww......`,
  legend,
);

/** A hint is a faded capsule with a bright line round it. */
const hintCoats: SpriteOptions[] = [{ outline: 'lit' }, { tint: 'night' }, { alpha: 0.65 }];

/** The part of a pop spent looking surprised, before bursting. */
const startled = 0.55;

/** Pixels off the ground: a quick jump at the start of each beat. */
export function hopAt(beat: number | undefined): number {
  if (beat === undefined) return 0;
  const part = beat % 1;
  return part > 0.36 || part === 0 ? 0 : part > 0.08 && part < 0.24 ? 2 : 1;
}

/** Each germ breaks into a grin for one beat in eight, and not all together. */
export function moodAt(beat: number | undefined, place: number): Mood {
  return beat !== undefined && (Math.floor(beat) + place * 3 + (place >> 3)) % 8 === 7
    ? 'beaming'
    : 'smiling';
}

function eachHalf(
  { left, top }: Layout,
  pair: Pair,
  { x, y, turn }: Pose,
  draw: (cell: number, x: number, y: number) => void,
): void {
  const [across, down] = isUpright(turn) ? [0, -1] : [1, 0];
  draw(firstHalf(pair, turn), left + x * tile, top + y * tile);
  draw(secondHalf(pair, turn), left + (x + across) * tile, top + (y + down) * tile);
}

function paintBurst(screen: PixelScreen, spark: Sprite, x: number, y: number, progress: number): void {
  const reach = 3 + 9 * Math.sqrt(progress);
  const [middleX, middleY] = [x + (tile - spark.width) / 2, y + (tile - spark.height) / 2];
  screen.disc(x + tile / 2, y + tile / 2, 7 * (1 - progress) ** 2, 'white');
  for (const across of [-reach, reach]) {
    for (const down of [-reach, reach]) screen.sprite(spark, middleX + across, middleY + down);
  }
}

function paintPop(
  screen: PixelScreen,
  { jar, popping, wait, chain }: ZapState,
  { look, layout, beat }: Stage,
): void {
  const progress = beat === undefined ? 0 : 1 - wait / popSteps;
  const places = popping.map((index) => ({
    cell: jar.cells[index]!,
    x: layout.left + (index % jar.width) * tile,
    y: layout.top + Math.floor(index / jar.width) * tile,
  }));
  if (progress < startled) {
    const glow = screen.print ? 'orange' : 'white';
    for (const { cell, x, y } of places) screen.sprite(pieceSprite(look, cell), x, y, { outline: glow });
    for (const { cell, x, y } of places) screen.sprite(pieceSprite(look, cell, 'surprised'), x, y);
  } else {
    const burst = (progress - startled) / (1 - startled);
    for (const { cell, x, y } of places) paintBurst(screen, sparkSprite(look, cell), x, y, burst);
  }

  const [first] = places;
  if (!first || chain < 2) return;
  const x = Math.min(Math.max(first.x + tile / 2, layout.left + 22), layout.right - 22);
  const style = { font: 'bold', scale: 2, align: 'center', color: 'yellow', outline: 'black' } as const;
  screen.text(`x${2 ** (chain - 1)}`, x, Math.max(first.y - 20 - 6 * progress, 4), style);
}

function paintCapsule(
  screen: PixelScreen,
  { capsule, hint, jar }: ZapState,
  { look, layout, beat }: Stage,
): void {
  if (!capsule) return;
  const hop = hopAt(beat);
  eachHalf(layout, capsule.colours, { ...capsule, y: landingRow(jar, capsule) }, (cell, x, y) => {
    // A shade behind the thin rim keeps it clear of the scenery.
    screen.sprite(pieceSprite(look, cell), x, y, { tint: 'night', alpha: 0.7 });
    screen.sprite(ghostSprite(look, cell), x, y, screen.print ? { swap: { yellow: 'clay' } } : {});
  });
  if (hint) {
    for (const coat of hintCoats) {
      eachHalf(layout, capsule.colours, hint, (cell, x, y) =>
        screen.sprite(pieceSprite(look, cell), x, y, coat),
      );
    }
    const [x, y] = isUpright(hint.turn) ? [hint.x + 0.5, hint.y - 1] : [hint.x + 1, hint.y];
    const style = { tint: 'lit', outline: 'glass' } as const;
    screen.sprite(arrow, layout.left + x * tile - 7, layout.top + y * tile - 18 - hop, style);
  }
  eachHalf(layout, capsule.colours, capsule, (cell, x, y) =>
    screen.sprite(pieceSprite(look, cell), x, y - Math.min(hop, 1)),
  );
}

/** Everything inside the jar. */
export function paintPieces(screen: PixelScreen, state: ZapState, stage: Stage): void {
  const { look, layout, beat } = stage;
  const { width, cells } = state.jar;
  const hop = hopAt(beat);
  cells.forEach((cell, index) => {
    if (cell === 0 || state.popping.includes(index)) return;
    const picture = pieceSprite(look, cell, cell & germ ? moodAt(beat, index) : 'smiling');
    const lift = cell & germ ? hop : Math.min(hop, 1);
    screen.sprite(
      picture,
      layout.left + (index % width) * tile,
      layout.top + Math.floor(index / width) * tile - lift,
    );
  });
  paintCapsule(screen, state, stage);
  paintPop(screen, state, stage);
}
