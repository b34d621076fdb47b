import { directions } from '../../shared/engine/index.ts';
import type { PixelScreen, Sprite } from '../../shared/game.ts';
import { cartShape } from '../engine/shapes/cart.ts';
import { flameShape, flameStages } from '../engine/shapes/flames.ts';
import { miner } from '../engine/shapes/miner.ts';
import { wanderers } from '../engine/shapes/poses.ts';
import { brazier, brazierFlames, eyes } from './art/deep.ts';
import { vent, wisps } from './art/gas.ts';
import { bufferStop, track } from './art/haulage.ts';
import { spriteOf } from './art/legend.ts';
import { prop, rails, rubble, wallLamp } from './art/mine.ts';
import { gold, minerCheering, shovel } from './art/pithead.ts';
import { wake } from './art/sump.ts';
import { charge, finds, hatchRim, helmet, lid, minerDown, minerStruck, plate, shaft } from './art/things.ts';
import { sceneries } from './scenery.ts';

const pitch = 18;

export const sheetSize = { columns: 16 * pitch + 2, rows: 9 * pitch + 2 };

/** Each place on the sheet holds one sprite, or several laid one on another. */
function sheetRows(): Sprite[][][] {
  const alone = (each: Sprite): Sprite[] => [each];
  const stages = Array.from({ length: flameStages }, (_, stage) => stage);
  const fire = [
    ...stages.map((stage) => flameShape([...directions], true, stage)),
    ...[1, 2, 7].flatMap((stage) => [
      flameShape(['left', 'right'], false, stage),
      flameShape(['left'], false, stage),
    ]),
  ];
  return [
    ...[miner, ...Object.values(wanderers)].map((walks) =>
      directions.flatMap((direction) => walks[direction].map(spriteOf).map(alone)),
    ),
    fire.map(spriteOf).map(alone),
    Object.values(sceneries).flatMap(({ pillars, bricks }) => [...pillars, ...bricks].map(alone)),
    [
      rubble,
      rails,
      prop,
      wallLamp,
      track,
      bufferStop,
      spriteOf(cartShape),
      wake,
      vent,
      ...wisps,
      brazier,
      ...brazierFlames,
      eyes,
    ].map(alone),
    [
      ...[charge, minerStruck, minerDown, minerCheering, helmet, shovel, gold].map(alone),
      ...Object.values(finds).map((find) => [plate, find]),
      [lid, hatchRim],
      [shaft, hatchRim],
    ],
  ];
}

/** Every sprite in the game, frame by frame. */
export function paintSheet(screen: PixelScreen): void {
  screen.clear('dusk');
  sheetRows().forEach((places, row) => {
    places.forEach((sprites, column) => {
      for (const each of sprites) {
        screen.sprite(each, 10 + column * pitch - each.width / 2, 10 + row * pitch - each.height / 2);
      }
    });
  });
  Object.values(sceneries).forEach(({ wall }, index) => {
    for (let x = 0; x < 32; x += wall.width) screen.sprite(wall, 2 + 2 * index * pitch + x, 8 * pitch + 4);
  });
}
