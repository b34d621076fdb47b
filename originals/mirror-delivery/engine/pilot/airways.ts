import { clamp, offsets, type Point } from '../../../shared/engine/index.ts';
import { crossesRoof } from '../geometry.ts';
import { centreOf, columnCount, columnOf, rowCount, rowOf, tileIn, tiles, type Rows } from '../world.ts';

/** How much room the Crow's pilot leaves round a roof. */
const clearance = 6;
const lookAhead = 8;

function cellOf({ x, y }: Point): number {
  return clamp(rowOf(y), 0, rowCount - 1) * columnCount + clamp(columnOf(x), 0, columnCount - 1);
}

/** For each tile that can reach the goal by air, the next tile on the way. */
function waysTo(rows: Rows, goal: number): Int16Array {
  const next = new Int16Array(columnCount * rowCount).fill(-1);
  next[goal] = goal;
  const queue = [goal];
  const sides = Object.values(offsets);
  for (const cell of queue) {
    for (const { x, y } of sides) {
      const [column, row] = [(cell % columnCount) + x, Math.floor(cell / columnCount) + y];
      const neighbour = row * columnCount + column;
      if (column < 0 || column >= columnCount || next[neighbour] !== -1) continue;
      if (tileIn(rows, column, row) === tiles.roof) continue;
      next[neighbour] = cell;
      queue.push(neighbour);
    }
  }
  return next;
}

/** Returns a function that gives the point to fly straight at, so as to reach a goal without touching a roof. */
export function createNavigator(rows: Rows): (from: Point, goal: Point) => Point {
  const known = new Map<number, Int16Array>();
  return (from, goal) => {
    if (!crossesRoof(rows, from, goal, clearance)) return goal;
    const ways = known.get(cellOf(goal)) ?? waysTo(rows, cellOf(goal));
    known.set(cellOf(goal), ways);
    let cell = ways[cellOf(from)] ?? -1;
    // Walled in: the only way is through, at the cost of a stun.
    if (cell === -1) return goal;
    const centre = (): Point => centreOf(cell % columnCount, Math.floor(cell / columnCount));
    let waypoint = centre();
    for (let ahead = 0; ahead < lookAhead; ahead++) {
      cell = ways[cell] as number;
      if (crossesRoof(rows, from, centre(), clearance)) break;
      waypoint = centre();
    }
    return waypoint;
  };
}
