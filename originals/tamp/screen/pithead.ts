/** The picture over both endings: the pithead, by night after a lost run and at dawn after the last seam. */
import type { Ink, PixelScreen } from '../../shared/game.ts';
import { lastLevel, seamOf } from '../engine/campaign/seams.ts';
import { cellPixels } from '../engine/grid.ts';
import { cartShape } from '../engine/shapes/cart.ts';
import type { TampState } from '../engine/types.ts';
import { spriteOf } from './art/legend.ts';
import { rock } from './art/mine.ts';
import { engineHouse, gold, minerCheering, shovel } from './art/pithead.ts';
import { glint, helmet } from './art/things.ts';
import { pick, scatter } from './places.ts';
import { sceneries } from './scenery.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const nightSky: readonly Ink[] = ['night', 'night', 'dusk', 'dusk', 'haze'];
const dawnSky: readonly Ink[] = ['navy', 'violet', 'pink', 'orange', 'yellow'];
const frameHeight = 46;

/** Bands of colour, each dithered into the one above. */
function paintSky(screen: PixelScreen, { x, y, width, height }: Box, bands: readonly Ink[]): void {
  bands.forEach((color, index) => {
    const top = y + Math.round((index * height) / bands.length);
    screen.rect(x, top, width, y + height - top, color);
    for (let across = 0; index > 0 && across < width; across += 2) {
      screen.rect(x + across, top - 1, 1, 1, color);
      if (across % 4 === 0) screen.rect(x + across + 1, top - 3, 1, 1, color);
    }
  });
}

function paintStars(screen: PixelScreen, { x, y, width, height }: Box): void {
  for (let star = 0; star < 28; star++) {
    const chance = scatter({ x: star, y: 3 });
    screen.rect(
      x + (chance % width),
      y + ((chance >> 8) % (height - 16)),
      1,
      1,
      star % 4 ? 'steel' : 'cream',
    );
  }
  screen.disc(x + width - 34, y + 17, 9, screen.print ? 'yellow' : 'cream');
  screen.disc(x + width - 39, y + 14, 8, 'night');
}

function paintSpoilHeaps(screen: PixelScreen, { x, width }: Box, ground: number, color: Ink): void {
  for (let across = 0; across < width; across++) {
    const peak = (middle: number, top: number): number => top - Math.abs(across - middle * width) * 0.5;
    const rise =
      Math.round(Math.max(peak(0.04, 24), peak(0.97, 21), 4)) + (scatter({ x: across >> 1, y: 0 }) % 2);
    screen.rect(x + across, ground - rise, 1, rise, color);
  }
}

function paintHeadframe(screen: PixelScreen, x: number, ground: number, turn: number, isDawn: boolean): void {
  const [color, rimColor] = isDawn ? (['coal', 'black'] as const) : (['slate', 'red'] as const);
  const top = ground - frameHeight + 12;
  const girder = (fromX: number, fromY: number, toX: number, toY: number): void => {
    for (const side of [0, 1]) screen.line(fromX + side, fromY, toX + side, toY, color);
  };
  girder(x - 8, top, x - 8, ground);
  girder(x + 7, top, x + 7, ground);
  girder(x - 8, top, x - 30, ground);
  for (let y = top; y < ground - 11; y += 11) {
    screen.line(x - 7, y, x + 7, y + 11, color);
    screen.line(x + 7, y, x - 7, y + 11, color);
    screen.rect(x - 8, y + 11, 16, 1, color);
  }
  screen.rect(x - 12, top - 1, 25, 3, color);
  screen.line(x - 6, top - 12, x - 46, ground - 14, 'steel');
  const rim = (share: number): [number, number] => [
    x + Math.sin(share * 2 * Math.PI) * 9,
    top - 5 + Math.cos(share * 2 * Math.PI) * 9,
  ];
  for (let spoke = 0; spoke < 8; spoke++) screen.line(x, top - 5, ...rim(turn + spoke / 8), color);
  for (let point = 0; point < 64; point++) screen.rect(...rim(point / 64), 1, 1, rimColor);
  screen.rect(x - 1, top - 6, 3, 3, 'yellow');
}

/** The rock of each seam in a row, lit as far as the run went. */
function paintStrata(screen: PixelScreen, { x, width }: Box, top: number, { level, seam }: TampState): void {
  const places = Math.ceil(width / cellPixels);
  for (let place = 0; place < places; place++) {
    const depth = Math.floor((place * lastLevel) / places) + 1;
    const left = x + place * cellPixels;
    const { pillars, bricks } = sceneries[seam ? seamOf(depth) : 'coal'];
    screen.sprite(pick(place % 2 ? pillars : bricks, place >> 1), left, top);
    if (seam && depth > level) screen.rect(left, top, cellPixels, cellPixels, 'night', 0.82);
  }
}

function paintHungHelmet(screen: PixelScreen, middle: number, ground: number): void {
  screen.sprite(shovel, middle + 12, ground - shovel.height);
  screen.light(middle + 16, ground - 14, 26, 'yellow', 1.4);
  screen.sprite(helmet, middle + 11, ground - shovel.height - 5);
}

function paintHaul(screen: PixelScreen, middle: number, ground: number, seconds: number): void {
  const hop = Math.abs(Math.sin(seconds * 4)) * 4;
  screen.sprite(minerCheering, middle - 8, ground - cellPixels - hop);
  for (const [index, x] of [middle + 16, middle + 34, middle + 52].entries()) {
    screen.sprite(spriteOf(cartShape), x, ground - 15);
    screen.sprite(gold, x, ground - 17);
    if (Math.floor(seconds * 2) % 3 === index) screen.sprite(glint, x + 8, ground - 20);
  }
}

/** `seconds` turns the wheel and makes the miner jump. */
export function paintPithead(screen: PixelScreen, box: Box, state: TampState, seconds: number): void {
  const isDawn = state.phase === 'ending' || (state.seam !== undefined && state.level > lastLevel);
  const ground = box.y + box.height - cellPixels - 4;
  const sky = { ...box, height: ground - box.y };
  const middle = box.x + (box.width >> 1);
  paintSky(screen, sky, isDawn ? dawnSky : nightSky);
  if (isDawn) screen.disc(middle + 90, ground - 21, 14, 'cream');
  else paintStars(screen, sky);
  paintSpoilHeaps(screen, box, ground, isDawn ? 'maroon' : screen.print ? 'steel' : 'black');
  paintHeadframe(screen, middle - 34, ground, seconds / 5, isDawn);
  screen.sprite(engineHouse, middle - 106, ground - engineHouse.height, { flipX: true });
  for (let x = box.x; x < box.x + box.width; x += rock.width) screen.sprite(rock, x, ground);
  screen.rect(box.x, ground, box.width, 1, isDawn ? 'green' : 'pine');
  screen.rect(box.x, ground + 4, box.width, cellPixels, 'night');
  paintStrata(screen, box, ground + 4, state);

  screen.actors(() => {
    if (state.phase === 'ending') paintHaul(screen, middle, ground, seconds);
    else paintHungHelmet(screen, middle, ground);
  });
}
