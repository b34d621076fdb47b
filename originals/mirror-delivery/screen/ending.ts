/** The whole screen at the end of a level: the cast on the pavement under the evening sky, and the figures. */
import type { PixelScreen } from '../../shared/game.ts';
import { cratesLeft } from '../engine/crates.ts';
import type { MirrorDeliveryState } from '../engine/state.ts';
import { tileSize } from '../engine/world.ts';
import { cat, crow } from './art/animals.ts';
import { granny } from './art/granny.ts';
import { luke } from './art/luke.ts';
import * as props from './art/props.ts';
import { ground, layTown } from './backdrop.ts';
import { frameOf, rimOf } from './cast.ts';
import { formats, type Format } from './format.ts';
import { Overlay } from './overlay.ts';
import { outlined } from './tiles.ts';

export interface Ending {
  title: string;
  reason: string;
  /** The winner's figure, and what it counts. */
  figure: string;
  figureName: string;
  record: string;
  keys: string;
}

/** A desktop has room to double everything too. */
const desktop: Format = { ...formats.desktop, scale: 2, bottom: 20 };

const moonBesideTitle = 580;

const large = { ...outlined, scale: 3 };

function paintPavement(overlay: Overlay, y: number): void {
  overlay.rect(0, y, overlay.width, 10, 'black');
  overlay.rect(0, y + 1, overlay.width, 4, 'steel');
  overlay.rect(0, y + 1, overlay.width, 1, 'white');
  for (let x = 0; x < overlay.width; x += tileSize) overlay.rect(x, y + 6, tileSize - 1, 4, 'slate');
}

function paintLukeWins(overlay: Overlay, state: MirrorDeliveryState, floor: number, beat: number): void {
  const { width, screen } = overlay;
  overlay.stand(frameOf(luke.cheer, beat), 44, floor - (beat % 2) * 6, large);
  overlay.stand(frameOf(granny.cheer, beat), width - 44, floor, { ...large, flipX: true });
  overlay.stand(props.heart, width - 44, floor - 90 - (beat % 2) * 2, { ...outlined, scale: 2 });
  const mirrors = Math.min(state.crates.length - cratesLeft(state), 5);
  for (let index = 0; index < mirrors; index++)
    overlay.stand(props.mirror, 98 + index * 20, floor, { ...outlined, scale: 2 });
  overlay.stand(frameOf(crow.dazed, beat), width - 100, floor + 2, { ...rimOf(screen), scale: 2 });
  for (const side of [-1, 1])
    overlay.stand(props.star, width - 94 + side * 12, floor - 28 + side * (beat % 2 ? 2 : -2), outlined);
}

function paintCrowWins(overlay: Overlay, floor: number, beat: number): void {
  const { width, screen } = overlay;
  overlay.stand(props.crate, 44, floor, large);
  overlay.stand(frameOf(crow.caw, beat), 44, floor - 32 - (beat % 2) * 6, { ...rimOf(screen), scale: 3 });
  overlay.stand(frameOf(luke.aghast, beat), width - 44, floor, { ...large, flipX: true });
  overlay.stand(frameOf(cat.sit, beat >> 1), 104, floor, { ...rimOf(screen), scale: 2 });
  [props.shard, props.plank, props.shard, props.shard, props.plank, props.shard].forEach((piece, index) =>
    overlay.stand(piece, 142 + index * 18, floor, { ...outlined, scale: 2, flipX: index % 3 === 0 }),
  );
}

/** `beat` counts the winner's dance steps. */
export function paintEnding(
  screen: PixelScreen,
  format: Format,
  state: MirrorDeliveryState,
  ending: Ending,
  beat: number,
): void {
  const overlay = new Overlay(screen, format === formats.desktop ? desktop : format);
  const { width, height } = overlay;
  const { scale, bottom } = overlay.format;
  const floor = height - bottom - 10;
  screen.origin = { x: 0, y: Math.min(0, floor * scale - ground) };
  layTown(screen, moonBesideTitle);
  screen.origin = { x: 0, y: 0 };
  paintPavement(overlay, floor);
  if (state.winner === 'luke') paintLukeWins(overlay, state, floor, beat);
  else paintCrowWins(overlay, floor, beat);

  const middle = width / 2;
  const top = Math.round((floor - 154) / 2);
  const ink = screen.print
    ? ({ color: 'black', outline: 'white' } as const)
    : ({ color: 'white', outline: 'black' } as const);
  overlay.heading(ending.title, middle, top, width - 16, {
    ...ink,
    ...(!screen.print && { color: 'yellow' }),
  });
  overlay.text(ending.reason, middle, top + 21, width - 16, { ...ink, align: 'center' });
  overlay.plate(middle - 76, top + 39, 152, 74);
  overlay.text(ending.figureName, middle, top + 46, 140, { align: 'center', alpha: 0.8 });
  overlay.text(ending.figure, middle, top + 61, 144, {
    align: 'center',
    font: 'bold',
    scale: ending.figure.length > 4 ? 2 : 4,
  });
  overlay.text(ending.record, middle, top + 97, 144, { align: 'center' });
  overlay.caption([ending.keys]);
}
