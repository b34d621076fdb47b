import { clamp, type Point } from '../../shared/engine/index.ts';
import { nearestLane, webPoint } from '../engine/index.ts';
import { drawClouds, drawStars } from './backdrop.ts';
import type { VectorScreen } from '../../shared/game.ts';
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
  type GameView,
  type Look,
  type Scene,
} from './stage.ts';
import { drawClawLane, drawSpikes, drawWaiting, drawWeb } from './web.ts';

export interface Subject {
  game: GameView;
  look: Look;
  effects?: Effects;
  reducedMotion?: boolean;
  /** How far between the last two steps to draw. */
  fraction?: number;
}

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
  scene.screen.actors(() => {
    for (const draw of layers) draw(scene, stage);
    if (phase !== 'over') effects?.draw(scene, stage);
  });
}

export function sceneOf(
  screen: VectorScreen,
  { game, look, reducedMotion = false, fraction = 1 }: Subject,
): Scene {
  const { state, palette, stepSeconds } = game;
  const lag = 1 - fraction;
  const time = Math.max(state.steps - lag, 0) * stepSeconds;
  return { screen, game, palette, neon: look === 'neon', calm: reducedMotion, time, lag };
}

/** One frame of play. It is a function of its subject alone, so the same moment always gives the same picture. */
export function drawPicture(screen: VectorScreen, subject: Subject, camera = restingCamera): void {
  const scene = sceneOf(screen, subject);
  const { phase, bonus } = subject.game.state;
  if (scene.neon) drawClouds(scene);
  if (phase === 'bonus' && bonus) drawBonusRound(scene, bonus);
  else drawPlayfield(scene, camera, subject.effects);
}
