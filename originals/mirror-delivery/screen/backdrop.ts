/** What lies behind a map: an evening sky, the town, and a house under every roof and long platform. */
import { randomBelow, randomItem, seedRandom, type Seeded } from '../../shared/engine/index.ts';
import type { Ink, PixelScreen } from '../../shared/game.ts';
import {
  rowCount,
  tileIn,
  tiles,
  tileSize,
  topOf,
  worldSize,
  worldWidth,
  type Rows,
} from '../engine/world.ts';
import { cloud, flowers, lamp } from './art/props.ts';

interface Run {
  row: number;
  column: number;
  length: number;
}

export const ground = topOf(rowCount - 1);
const storey = 48;
const shortestTerrace = 4;
const wallTints: readonly Ink[] = ['clay', 'blue', 'tan', 'green', 'maroon', 'violet'];

/** Scenery depends only on where it is, so drawing one tile in the editor does not reshuffle the town. */
function chanceAt(column: number, row: number): Seeded {
  return { random: seedRandom(row * 64 + column) };
}

function runsOf(rows: Rows, isPart: (column: number, row: number) => boolean): Run[] {
  return rows.slice(0, -1).flatMap((line, row) => {
    const marks = line.replace(/./g, (_, column: number) => (isPart(column, row) ? 'x' : '.'));
    return Array.from(marks.matchAll(/x+/g), (match) => ({
      row,
      column: match.index,
      length: match[0].length,
    }));
  });
}

function paintSky(screen: PixelScreen, moonX: number): void {
  const chance = chanceAt(0, 0);
  screen.clear('night');
  for (let y = 0; y < ground; y += 4) {
    const depth = Math.floor(y / 12) / 30;
    if (screen.print) screen.rect(0, y, worldWidth, 4, 'cyan', 0.3 * (1 - depth));
    else {
      screen.rect(0, y, worldWidth, 4, 'navy', 0.6 + 0.4 * depth);
      screen.rect(0, y, worldWidth, 4, 'violet', 0.42 * depth);
      screen.rect(0, y, worldWidth, 4, 'orange', Math.max(0, depth - 0.4) * 0.75);
    }
  }
  for (let count = 0; count < 70 && !screen.print; count++) {
    const y = randomBelow(chance, 190);
    screen.rect(randomBelow(chance, worldWidth), y, 1, 1, 'cream', 0.85 - y / 240);
  }
  if (!screen.print) for (const radius of [34, 26]) screen.disc(moonX, 62, radius, 'cream', 0.05);
  screen.disc(moonX, 62, 18, screen.print ? 'yellow' : 'cream', 0.85);
  if (!screen.print)
    for (const [x, y, radius] of [
      [-6, 56, 4],
      [7, 67, 5],
      [-7, 69, 2],
    ] as const)
      screen.disc(moonX + x, y, radius, 'tan', 0.25);
  for (const [x, y, scale] of [
    [60, 70, 2],
    [200, 120, 1],
    [420, 72, 2],
    [290, 36, 1],
    [540, 130, 2],
  ] as const) {
    screen.sprite(cloud, x, y, {
      scale,
      alpha: screen.print ? 0.9 : 0.14,
      tint: screen.print ? 'white' : 'pink',
    });
  }
}

function paintSkyline(screen: PixelScreen, lowest: number, color: Ink, alpha: number): void {
  const chance = chanceAt(1, lowest);
  for (let x = -8; x < worldWidth;) {
    const width = 22 + 2 * randomBelow(chance, 12);
    const top = ground - lowest - randomBelow(chance, 44);
    const pitch = randomItem(chance, [0, 1, 1, 1, 3]) * (width < 34 ? 1 : 0.5);
    screen.rect(x, top, width, ground - top + tileSize, color, alpha);
    for (let up = 1; pitch > 0 && up / pitch < width / 2; up++) {
      const inset = Math.round(up / pitch);
      screen.rect(x + inset, top - up, width - 2 * inset, 1, color, alpha);
    }
    if (pitch === 0) screen.rect(x + 4, top - 7, 4, 7, color, alpha);
    for (let count = 0; count < 3 && !screen.print; count++) {
      screen.rect(
        x + 4 + 6 * randomBelow(chance, width / 6 - 2),
        top + 6 + 9 * randomBelow(chance, 5),
        2,
        3,
        'yellow',
        0.3,
      );
    }
    x += width;
  }
}

function paintWindow(screen: PixelScreen, x: number, y: number, chance: Seeded): void {
  const isLit = randomBelow(chance, 5) < 2;
  screen.rect(x - 1, y - 1, 14, 20, 'steel', 0.3);
  screen.rect(x, y, 12, 18, 'night');
  if (isLit) {
    screen.rect(x, y, 12, 18, 'orange', 0.38);
    screen.rect(x + 2, y + 2, 8, 16, 'yellow', 0.26);
  } else {
    screen.rect(x, y, 12, 18, 'blue', 0.2);
    screen.line(x + 1, y + 6, x + 4, y + 3, 'cyan', 0.2);
  }
  screen.rect(x + 5, y, 2, 18, 'haze');
  screen.rect(x, y + 8, 12, 1, 'haze');
  screen.rect(x - 2, y + 19, 16, 2, 'steel', 0.45);
  if (randomBelow(chance, 5) === 0) screen.sprite(flowers, x - 1, y + 16, { alpha: 0.6 });
}

/** A striped blind over the ground floor's windows. */
function paintAwning(screen: PixelScreen, left: number, width: number, color: Ink): void {
  for (let x = 0; x + 4 <= width; x += 4) {
    const stripe = x % 8 === 0 ? color : 'cream';
    screen.rect(left + x, ground - 42, 4, 7, 'dusk');
    screen.rect(left + x, ground - 42, 4, 7, stripe, 0.4);
    screen.rect(left + x + 1, ground - 35, 2, 1, stripe, 0.4);
  }
}

function paintLamps(screen: PixelScreen): void {
  for (let x = 124; x < worldWidth; x += 156) {
    if (!screen.print)
      for (const radius of [18, 12, 7]) screen.disc(x, ground - lamp.height + 4, radius, 'yellow', 0.08);
    screen.sprite(lamp, x - 4, ground - lamp.height, {
      alpha: screen.print ? 0.5 : 1,
      swap: { coal: screen.print ? 'slate' : 'night' },
    });
  }
}

function paintHouse(screen: PixelScreen, { row, column, length }: Run, top: number): void {
  const chance = chanceAt(column, row);
  const [left, width, height] = [column * tileSize + 2, length * tileSize - 4, ground + tileSize - top];
  const shade = screen.print ? 0.06 : 0.2;
  screen.rect(left - 2, top, width + 4, height, 'black', shade);
  screen.rect(left, top, width, height, 'dusk');
  screen.rect(left, top, width, height, randomItem(chance, wallTints), screen.print ? 0.2 : 0.26);
  for (let y = top + 4; y < ground; y += 4) {
    for (let x = left + (y % 8); x < left + width - 7; x += 8) {
      const kind = randomBelow(chance, 9);
      if (kind < 2) screen.rect(x, y, 7, 3, kind === 0 ? 'white' : 'black', kind === 0 ? 0.04 : shade / 2);
    }
  }
  screen.rect(left, top, 1, height, 'white', 0.1);
  screen.rect(left + width - 3, top, 3, height, 'black', shade);
  screen.rect(left, top, width, 8, 'black', shade);

  const bays = Math.max(Math.floor(width / 28), length > 1 ? 1 : 0);
  for (let y = ground - 38; y > top + 8; y -= storey) {
    if (y - 9 > top + 12) screen.rect(left, y - 11, width, 2, 'black', shade);
    for (let bay = 0; bay < bays; bay++)
      paintWindow(screen, Math.round(left + ((bay + 0.5) * width) / bays - 7), y, chance);
  }
  if (length > 2 && top <= ground - storey && randomBelow(chance, 3) > 0)
    paintAwning(screen, left + 4, width - 9, randomItem(chance, wallTints));
}

/** A long run is a terrace of several houses. */
function housesOf(run: Run): Run[] {
  const count = Math.ceil(run.length / 9);
  const edge = (index: number): number => Math.round((index * run.length) / count);
  return Array.from({ length: count }, (_, index) => ({
    ...run,
    column: run.column + edge(index),
    length: edge(index + 1) - edge(index),
  }));
}

function paintPost(screen: PixelScreen, { row, column, length }: Run): void {
  const [x, top] = [(column + length / 2) * tileSize - 1, topOf(row) + 4];
  screen.rect(x, top, 3, ground + tileSize - top, 'haze');
  screen.rect(x, top, 1, ground + tileSize - top, 'steel', 0.3);
  for (const side of length > 1 ? [-1, 1] : [])
    screen.line(x + 1, top + 14, x + 1 + 12 * side, top + 2, 'slate');
}

/** The sky and the far town. They are the same for every map, so a stroke in the editor does not paint them again. */
export function layTown(screen: PixelScreen, moonX = 468): void {
  const paint = (town: PixelScreen): void => {
    paintSky(town, moonX);
    paintSkyline(town, 84, 'haze', 0.4);
    paintSkyline(town, 30, town.print ? 'dusk' : 'haze', 1);
  };
  screen.layer('town', moonX, paint, worldSize);
}

export function paintBackdrop(screen: PixelScreen, rows: Rows): void {
  layTown(screen);

  const is = (tile: string) => (column: number, row: number) => tileIn(rows, column, row) === tile;
  const eaves = runsOf(
    rows,
    (column, row) => is(tiles.roof)(column, row) && !is(tiles.roof)(column, row + 1),
  );
  const ledges = runsOf(rows, (column, row) =>
    /^=|^H(=.|.=)/.test([0, -1, 1].map((dx) => tileIn(rows, column + dx, row)).join('')),
  );
  const terraces = ledges.filter(({ length }) => length >= shortestTerrace);
  const isUnderEaves = ({ row, column, length }: Run): boolean =>
    eaves.some(
      (roof) =>
        roof.row < row && roof.column <= column + 1 && roof.column + roof.length >= column + length - 1,
    );

  for (const ledge of ledges) if (ledge.length < shortestTerrace) paintPost(screen, ledge);
  const houses = [...eaves, ...terraces.filter((terrace) => !isUnderEaves(terrace))].sort(
    (a, b) => a.row - b.row,
  );
  for (const run of houses) {
    for (const house of housesOf(run))
      paintHouse(screen, house, topOf(run.row) + (eaves.includes(run) ? tileSize : 4));
  }
  paintLamps(screen);
}
