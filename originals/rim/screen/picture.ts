import type { Point } from '../../shared/engine/direction.ts';
import { clamp } from '../../shared/engine/math.ts';
import { nearestLane, webPoint, type RimShooter } from '../engine/index.ts';
import { drawClouds, drawStars } from './backdrop.ts';
import type { VectorScreen } from '../../shared/screen/vectors/vector-screen.ts';
import { drawBonusRound } from './bonus-round.ts';
import { drawClaw, drawDroid, drawShots, drawTokens } from './claw.ts';
import type { Effects } from './effects.ts';
import { drawBolt, drawEnemies } from './enemies.ts';
import {
  apparentDepth,
  between,
  restingCamera,
  Stage,
  viewOf,
  type Camera,
  type Look,
  type Scene,
} from './stage.ts';
import { drawClawLane, drawSpikes, drawWaiting, drawWeb } from './web.ts';

/** The words on the screen. The picture knows no language. */
export interface Words {
  /** One line above the web. */
  message?: string;
  /** Across the middle of a dimmed picture. */
  banner?: string;
  /** The waiting screen, around a smaller web. */
  menu?: { title: string; choice: string; note: string };
}

export interface Subject {
  game: RimShooter;
  look: Look;
  effects?: Effects;
  words?: Words;
  reducedMotion?: boolean;
  /** How far between the last two steps to draw. */
  fraction?: number;
}

const menuCamera: Camera = { ...restingCamera, zoom: 0.58, shift: { x: 0, y: 0 } };

/** Below this line, a tap on the waiting screen changes the start level. */
export const menuTop = 0.55;

const swoopSeconds = 0.8;

/** The most that the picture shakes, and how many bolts the superzapper throws. */
const shakeReach = 0.014;
const zapBolts = 5;

/** Bolts start this far down, so that the claw is not lost in its own. */
const boltGap = 0.05;

function shake({ game: { state }, time }: Scene): Point {
  const jolt = state.phase === 'dying' ? 1 - state.phaseSeconds / 0.4 : state.zapSeconds;
  const reach = shakeReach * clamp(jolt, 0, 1);
  return { x: reach * Math.sin(time * 83), y: reach * Math.cos(time * 67) };
}

/** The camera flies in to each web, follows the claw down it, and draws back for a jump. */
function cameraFor(scene: Scene, resting: Camera, levelStartedAt = -Infinity): Camera {
  if (scene.calm) return resting;
  const view = viewOf(scene.game.web);
  const { lane, depth } = between(scene, scene.game.state.claw);
  const approach = clamp(1 - (scene.time - levelStartedAt) / swoopSeconds, 0, 1);
  const [claw, jolt] = [webPoint(view, lane, 0), shake(scene)];
  const parallax = scene.neon ? 0.07 : 0;
  return {
    depth: (depth < 0 ? 0.8 * apparentDepth(view, depth) : depth) - 1.2 * approach ** 3,
    zoom: resting.zoom,
    shift: { x: resting.shift.x + jolt.x, y: resting.shift.y + jolt.y },
    sway: { x: parallax * claw.x, y: parallax * claw.y },
  };
}

function drawSuperzapper(scene: Scene, stage: Stage): void {
  const { state, web } = scene.game;
  if (state.zapSeconds === 0 || state.phase === 'over') return;
  const { lanes } = stage.view;
  for (let bolt = 0; bolt < zapBolts; bolt++) {
    const lane = nearestLane(web, (state.claw.lane + (bolt * lanes) / zapBolts) % lanes);
    drawBolt(scene, stage, lane, [stage.nearest + boltGap, 1], bolt % 2 ? scene.palette.claw : 'cyan');
  }
}

function drawPlayfield(scene: Scene, camera: Camera, effects: Effects | undefined): void {
  const { phase, claw } = scene.game.state;
  const stage = new Stage(viewOf(scene.game.web), cameraFor(scene, camera, effects?.levelStartedAt));
  if (scene.neon || (phase === 'flydown' && !scene.calm))
    drawStars(scene, stage.eye, clamp(claw.depth * 2, 0, 1));
  drawWeb(scene, stage);
  if (phase !== 'over') drawClawLane(scene, stage);
  const layers = [
    drawWaiting,
    drawSpikes,
    drawSuperzapper,
    drawTokens,
    drawEnemies,
    drawShots,
    drawDroid,
    drawClaw,
  ];
  for (const draw of layers) draw(scene, stage);
  if (phase !== 'over') effects?.draw(scene, stage);
}

function drawWords({ screen, palette }: Scene, { message, banner, menu }: Words): void {
  if (menu) {
    screen.text(menu.title, { color: palette.text, y: -0.79, height: 0.16 });
    screen.text(menu.choice, { color: palette.shot, y: 0.75, height: 0.075 });
    screen.text(menu.note, { color: palette.text, y: 0.885, height: 0.06 });
  } else if (banner) {
    screen.text(banner, { color: palette.text, y: 0, height: 0.15 });
  } else if (message) {
    screen.text(message, { color: palette.text, y: -0.895, height: 0.07 });
  }
}

/** One frame. It is a function of its subject alone, so the same moment always gives the same picture. */
export function drawPicture(
  screen: VectorScreen,
  { game, look, effects, words = {}, reducedMotion = false, fraction = 1 }: Subject,
): void {
  const { state, palette, stepSeconds } = game;
  const lag = 1 - fraction;
  const time = Math.max(state.steps - lag, 0) * stepSeconds;
  const scene: Scene = { screen, game, palette, neon: look === 'neon', calm: reducedMotion, time, lag };
  screen.strength = words.banner ? 0.3 : 1;
  if (scene.neon) drawClouds(scene);
  if (state.phase === 'bonus' && state.bonus) drawBonusRound(scene, state.bonus);
  else drawPlayfield(scene, words.menu ? menuCamera : restingCamera, effects);
  screen.strength = 1;
  drawWords(scene, words);
}
