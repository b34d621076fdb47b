import { nearestLane, type Enemy, type Kind, type Palette } from '../engine/index.ts';
import { scatter, weights } from './shapes.ts';
import { outlineOf } from './outlines.ts';
import { between, drawOutline, type Placement, type Scene, type Stage } from './stage.ts';
import { lightLane } from './web.ts';

export function enemyColor({ enemies, text }: Palette, name: string, kind: Kind): string {
  const key = [name, kind.behaviour].find((each) => Object.hasOwn(enemies, each));
  return key === undefined ? text : enemies[key]!;
}

/** Lightning down a lane. It crackles, except under reduced motion. */
export function drawBolt(
  { screen, time, calm }: Scene,
  stage: Stage,
  lane: number,
  [from, to]: [number, number],
  color: string,
): void {
  const moment = calm ? 0 : Math.floor(time * 15);
  const kinks = 12;
  const points = Array.from({ length: kinks + 1 }, (_, at) => {
    const swing = at === 0 ? 0 : (at % 2 ? 1 : -1) * (0.08 + 0.3 * scatter(at + 16 * lane, moment));
    return stage.point(lane + swing, from + (to - from) * (at / kinks) ** 2);
  });
  screen.pen(color, weights.fine).trace(points);
}

function spun({ center, inward }: Placement, radians: number): Placement {
  const size = Math.hypot(inward.x, inward.y);
  const [x, y] = [size * Math.cos(radians), size * Math.sin(radians)];
  return { center, across: { x, y }, inward: { x: y, y: -x } };
}

const pulseHeights = { off: 0.4, warning: 0.85, on: 1.25 };

/** Turns a second, for the behaviours that spin. */
const spins: Partial<Record<Kind['behaviour'], number>> = { spiker: -1.2, fuseball: 0.7, spark: 1.5 };

function placeEnemy(scene: Scene, stage: Stage, enemy: Enemy, kind: Kind): Placement {
  const { lane, depth } = between(scene, enemy);
  if (kind.behaviour === 'flipper') return stage.flipping(lane, depth);
  if (kind.behaviour === 'pulsar') {
    const { inward, ...rest } = stage.flipping(lane, depth);
    const height = pulseHeights[scene.game.state.pulse];
    return { ...rest, inward: { x: inward.x * height, y: inward.y * height } };
  }
  const placement = stage.across(lane, depth);
  // A saucer is only a saucer the right way up.
  if (kind.behaviour === 'ufo') return spun(placement, Math.PI);
  const spin = spins[kind.behaviour];
  return spin ? spun(placement, enemy.id + (scene.calm ? 0 : 2 * Math.PI * spin * scene.time)) : placement;
}

/** A lane that is about to be deadly is lit, and one that is deadly has lightning in it. */
function drawThreat(scene: Scene, stage: Stage, enemy: Enemy, kind: Kind, color: string): void {
  const { state, web } = scene.game;
  const isPulsing = kind.behaviour === 'pulsar' && state.pulse !== 'off' && enemy.depth <= kind.range;
  if (!isPulsing && enemy.mode !== 'warn' && enemy.mode !== 'strike') return;
  const lane = nearestLane(web, enemy.lane + enemy.toGo);
  lightLane(scene, stage, lane, color);
  if (isPulsing ? state.pulse === 'on' && enemy.toGo === 0 : enemy.mode === 'strike') {
    // It runs from a pulsar up to the rim, or else down the whole lane.
    drawBolt(scene, stage, lane, enemy.depth > 0.1 ? [0, enemy.depth - 0.05] : [enemy.depth, 1], color);
  }
}

export function drawEnemies(scene: Scene, stage: Stage): void {
  const { game, palette } = scene;
  for (const enemy of game.state.enemies) {
    const kind = game.config.kinds[enemy.kind]!;
    const color = enemyColor(palette, enemy.kind, kind);
    drawThreat(scene, stage, enemy, kind, color);
    drawOutline(scene, outlineOf(enemy.kind, kind), placeEnemy(scene, stage, enemy, kind), color);
  }
}
