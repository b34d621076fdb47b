import { directions } from '../../shared/engine/direction.ts';
import type { Sprite } from '../../shared/screen/sprite.ts';
import type { Surface } from '../../shared/screen/surface.ts';
import { flameShape, flameStages } from '../engine/shapes/flames.ts';
import { miner } from '../engine/shapes/miner.ts';
import { wanderers } from '../engine/shapes/poses.ts';
import { spriteOf } from './art/legend.ts';
import { bricks, pillars, prop, rails, rubble, wallLamp } from './art/mine.ts';
import { charge, finds, hatchRim, helmet, lid, minerDown, minerStruck, plate, shaft } from './art/things.ts';

const pitch = 18;

export const sheetSize = { columns: 16 * pitch + 2, rows: 7 * pitch + 2 };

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
    [...pillars, ...bricks, rubble, rails, prop, wallLamp].map(alone),
    [
      ...[charge, minerStruck, minerDown, helmet].map(alone),
      ...Object.values(finds).map((find) => [plate, find]),
      [lid, hatchRim],
      [shaft, hatchRim],
    ],
  ];
}

/** Every sprite in the game, frame by frame. */
export function paintSheet(surface: Surface): void {
  surface.clear('dusk');
  sheetRows().forEach((places, row) => {
    places.forEach((sprites, column) => {
      for (const each of sprites) {
        surface.sprite(each, 10 + column * pitch - each.width / 2, 10 + row * pitch - each.height / 2);
      }
    });
  });
}
