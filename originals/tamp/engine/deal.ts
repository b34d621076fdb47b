import {
  directions,
  randomBelow,
  randomItem,
  shuffled,
  type Point,
  type Seeded,
} from '../../shared/engine/index.ts';
import { beside, cells, indexOf, tileAt } from './grid.ts';
import { brickCount, rosterOf, wandererPace } from './tuning.ts';
import {
  kitFinds,
  type FindKind,
  type TampState,
  type Tile,
  type Wanderer,
  type WandererKind,
} from './types.ts';

export type Deal = Pick<TampState, 'tiles' | 'wanderers' | 'finds' | 'hatch'>;

/** What a level is dealt from. */
interface Recipe {
  isPillar(cell: Point): boolean;
  takesBrick(cell: Point): boolean;
  /** Whether a wanderer may live there, or a brick there hide something. */
  isPlain(cell: Point): boolean;
  roster: WandererKind[];
  brickCount: number;
  finds(): FindKind[];
}

/**
 * The starting corner: `.` is always floor and `#` always brick. From each floor cell another lies round
 * a corner, so a first charge of any reach can be escaped, and the bricks keep the animals out meanwhile.
 */
const corner = ['...#', '. .', '.##', '#'];

/** Firedamp starts further off, because bricks do not hold it back. */
const nearestHome: Readonly<Record<WandererKind, number>> = { beetle: 8, rat: 8, firedamp: 13 };
const nearestHatch = 12;

function fromStart({ x, y }: Point): number {
  return x + y;
}

export function dealOnto(source: Seeded, level: number, recipe: Recipe): Deal {
  const tiles = cells.map((cell): Tile => (recipe.isPillar(cell) ? 'pillar' : 'floor'));
  const isPlain = (cell: Point): boolean => recipe.isPlain(cell);
  const mirrored = randomBelow(source, 2) === 1;
  const markOf = ({ x, y }: Point): string | undefined => (mirrored ? corner[x]?.[y] : corner[y]?.[x]);
  const free = cells.filter(
    (cell) => tileAt(tiles, cell) === 'floor' && !markOf(cell) && recipe.takesBrick(cell),
  );

  const homes = shuffled(source, free.filter(isPlain));
  const keptClear = new Set<number>();
  const wanderers = recipe.roster.map((kind): Wanderer => {
    const vacant = homes.findIndex((cell) => fromStart(cell) >= nearestHome[kind]);
    const home = homes.splice(vacant, 1)[0] as Point;
    const ways = directions.filter((way) => tileAt(tiles, beside(home, way)) === 'floor');
    const heading = randomItem(source, ways);
    keptClear.add(indexOf(home)).add(indexOf(beside(home, heading)));
    return { kind, ...home, home: { ...home }, heading, remaining: 0, pace: wandererPace(kind, level) };
  });

  const spare = shuffled(source, free).filter((cell) => !keptClear.has(indexOf(cell)));
  const hatch = spare.find((cell) => fromStart(cell) >= nearestHatch && isPlain(cell)) as Point;
  const bricks = [
    ...spare.filter((cell) => cell !== hatch).slice(0, recipe.brickCount),
    ...cells.filter((cell) => markOf(cell) === '#'),
  ];
  for (const cell of [hatch, ...bricks]) tiles[indexOf(cell)] = 'brick';

  const hidingPlaces = shuffled(source, bricks.filter(isPlain));
  const finds = recipe.finds().map((kind, index) => ({
    kind,
    ...(hidingPlaces[index] as Point),
  }));
  return { tiles, wanderers, finds, hatch: { ...hatch, open: false, age: 0 } };
}

export function dealLevel(source: Seeded, level: number): Deal {
  return dealOnto(source, level, {
    isPillar: ({ x, y }) => x % 2 === 1 && y % 2 === 1,
    takesBrick: () => true,
    isPlain: () => true,
    roster: rosterOf(level + 2),
    brickCount: brickCount(level),
    finds: () => [...kitFinds, randomItem(source, kitFinds)],
  });
}
