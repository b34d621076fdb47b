/** Luke, the Crow, Granny and the Cat: which frame each shows, and where. */
import type { Point } from '../../shared/engine/index.ts';
import type { Sprite, SpriteOptions, PixelScreen } from '../../shared/game.ts';
import { crouchSteps } from '../engine/cat.ts';
import { carriedCrate } from '../engine/crates.ts';
import { stunSteps } from '../engine/crow.ts';
import { between, distance, toward } from '../engine/geometry.ts';
import { gunOf } from '../engine/granny.ts';
import { grannyFeet } from '../engine/level.ts';
import { boostSteps, isReeling } from '../engine/luke.ts';
import type { Effect, MirrorDeliveryState } from '../engine/state.ts';
import { settle, tileSize } from '../engine/world.ts';
import { cat as catFrames, crow as crowFrames } from './art/animals.ts';
import { granny as grannyFrames } from './art/granny.ts';
import { luke as lukeFrames } from './art/luke.ts';
import * as props from './art/props.ts';
import { outlined } from './tiles.ts';

export interface Moment {
  state: MirrorDeliveryState;
  /** How much of the next step has passed. */
  fraction: number;
  /** Reduced motion: no shake, particles or blinking. */
  calm: boolean;
}

const heavyWeight = 3;

export function frameOf(frames: readonly Sprite[], count: number): Sprite {
  return frames[Math.abs(Math.floor(count)) % frames.length] as Sprite;
}

/** Draws a sprite standing on a point. */
export function stand(
  screen: PixelScreen,
  sprite: Sprite,
  { x, y }: Point,
  options: SpriteOptions = outlined,
): void {
  const scale = options.scale ?? 1;
  screen.sprite(sprite, x - (sprite.width * scale) / 2, y - sprite.height * scale - 1, options);
}

function ageOf({ effects }: MirrorDeliveryState, kind: Effect['kind']): number {
  return effects.findLast((effect) => effect.kind === kind)?.age ?? Infinity;
}

function paintMeter(screen: PixelScreen, { x, y }: Point, share: number, color: 'pink' | 'yellow'): void {
  screen.rect(x - 9, y, 18, 4, 'black');
  screen.rect(x - 8, y + 1, Math.ceil(16 * share), 2, color);
}

export function paintCrate(screen: PixelScreen, at: Point, weight: number): void {
  stand(screen, props.crate, at);
  const label = String(Math.round(weight * 10) / 10);
  if (label.length === 1)
    screen.text(label, at.x - 1, at.y - 10, { color: weight >= heavyWeight ? 'maroon' : 'black' });
  else {
    screen.rect(at.x - 6, at.y - 10, 12, 7, 'cream');
    screen.text(label, at.x, at.y - 9, { color: 'black', font: 'small', align: 'center' });
  }
}

function lukeFrame({ state, calm }: Moment, weight: number): Sprite {
  const { luke, steps, winner } = state;
  if (winner) return frameOf(winner === 'luke' ? lukeFrames.cheer : lukeFrames.aghast, 0);
  if (luke.stance === 'ladder') return frameOf(lukeFrames.climb, 0);
  const isHeavy = weight >= heavyWeight;
  const walk = weight === 0 ? lukeFrames.run : isHeavy ? lukeFrames.heave : lukeFrames.carry;
  if (weight === 0 && (ageOf(state, 'shards') < 40 || isReeling(luke)))
    return frameOf(lukeFrames.aghast, calm ? 0 : steps / 6);
  if (luke.stance === 'air')
    return weight === 0 ? frameOf(lukeFrames.jump, luke.vy < 0 ? 0 : 1) : frameOf(walk, 0);
  if (luke.vx !== 0) return frameOf(walk, steps / (Math.abs(luke.vx) > 2.5 ? 4 : 7));
  if (weight > 0) return frameOf(lukeFrames.hold, isHeavy ? 1 : 0);
  return frameOf(lukeFrames.stand, !calm && steps % 200 > 190 ? 1 : 0);
}

export function paintLuke(screen: PixelScreen, moment: Moment): void {
  const { state, fraction, calm } = moment;
  const { luke, steps } = state;
  const weight = carriedCrate(state)?.weight ?? 0;
  const at = between(luke.from, luke, fraction);
  const frame = lukeFrame(moment, weight);
  const flipX = luke.stance === 'ladder' ? Math.floor(luke.y / 10) % 2 === 0 : luke.facing < 0;
  if (luke.boost > 0 && !calm) {
    for (const [back, tint] of [
      [6, 'cyan'],
      [4, 'yellow'],
      [2, 'pink'],
    ] as const) {
      stand(
        screen,
        frame,
        { x: at.x - luke.vx * back, y: at.y - luke.vy * back * 0.5 },
        { flipX, tint, alpha: 0.75 - back * 0.08 },
      );
    }
  }
  stand(screen, frame, at, { ...playerRimOf(screen), flipX });
  const top = at.y - frame.height;
  const bob = luke.stance === 'ground' && luke.vx !== 0 && !calm ? Math.floor(steps / 7) % 2 : 0;
  if (weight > 0) paintCrate(screen, { x: at.x, y: top + bob }, weight);
  if (weight >= heavyWeight && !calm) {
    const drip = (steps % 30) / 3;
    screen.sprite(props.sweat, at.x - luke.facing * (9 + drip / 2) - 1, top + 3 + (drip * drip) / 10);
  }
  if (luke.boost > 0)
    paintMeter(screen, { x: at.x, y: top - (weight > 0 ? 19 : 8) }, luke.boost / boostSteps, 'pink');
}

/** Black fur and feathers need a light edge to show against the evening. */
export function rimOf(screen: PixelScreen): SpriteOptions {
  return screen.print ? outlined : { outline: 'silver' };
}

/** The two players have the brightest edge in the street. */
function playerRimOf(screen: PixelScreen): SpriteOptions {
  return screen.print ? outlined : { outline: 'white' };
}

export function paintCrow(screen: PixelScreen, { state, fraction, calm }: Moment): void {
  const { crow, steps, winner } = state;
  const at = between(crow.from, crow, fraction);
  const isGloating = winner === 'crow' || ageOf(state, 'shards') < 40;
  const isSitting = crow.hidden && distance(crow.from, crow) < 2;
  const frames =
    crow.stun > 0
      ? crowFrames.dazed
      : isGloating
        ? crowFrames.caw
        : isSitting
          ? crowFrames.sit
          : crowFrames.fly;
  const frame =
    frames === crowFrames.sit
      ? frameOf(frames, crow.shots < 3 && steps % 60 > 45 ? 1 : 0)
      : frameOf(frames, steps / (frames.length > 2 ? 5 : 9));
  // In the second after a stun it can ram Luke unharmed, which its red edge warns of.
  const rim: SpriteOptions = crow.stun === 0 && crow.guard > 0 ? { outline: 'red' } : playerRimOf(screen);
  screen.sprite(frame, at.x - 10, at.y - 9, { ...rim, flipX: crow.facing < 0 });
  if (isSitting) screen.sprite(props.nest, at.x - 10, at.y + 1, outlined);

  if (crow.stun > 0) {
    for (const third of [0, 1, 2]) {
      const angle = (calm ? 0.5 : steps / 9) + (third * 2 * Math.PI) / 3;
      screen.sprite(
        props.star,
        at.x + crow.facing * 3 + 9 * Math.cos(angle) - 2,
        at.y - 14 + 3 * Math.sin(angle),
        outlined,
      );
    }
    paintMeter(screen, { x: at.x, y: at.y + 10 }, crow.stun / stunSteps, 'yellow');
  }
  for (let pip = 0; pip < crow.shots; pip++) {
    const x = at.x - crow.shots * 2 + pip * 4;
    screen.rect(x - 1, at.y + 9, 5, 5, 'black');
    screen.rect(x, at.y + 10, 3, 3, 'white');
  }
}

export function paintCat(screen: PixelScreen, { state: { cat, steps }, fraction }: Moment): void {
  if (!cat) return;
  const frames = cat.rest === 0 ? catFrames.leap : cat.rest <= crouchSteps ? catFrames.crouch : catFrames.sit;
  stand(screen, frameOf(frames, steps / 24), between(cat.from, cat, fraction), {
    ...rimOf(screen),
    flipX: cat.facing < 0,
  });
}

function paintGun(screen: PixelScreen, grip: Point, target: Point, isFiring: boolean): void {
  const far = between(grip, target, 100 / (distance(grip, target) || 1));
  const along = (length: number): Point => toward(grip, far, length - (isFiring ? 3 : 0));
  for (const [size, stock, barrel] of [
    [4, 'black', 'black'],
    [2, 'clay', 'silver'],
  ] as const) {
    for (let length = -4; length <= 17; length++) {
      const { x, y } = along(length);
      screen.rect(x - size / 2, y - size / 2, size, size, length < 5 ? stock : barrel);
    }
  }
  screen.rect(along(5).x - 1, along(5).y, 3, 3, 'skin');
  if (isFiring) screen.sprite(props.star, along(25).x - 5, along(25).y - 5, { scale: 2 });
}

export function paintGranny(screen: PixelScreen, { state }: Moment): void {
  const { map, crow, luke, steps, winner } = state;
  const given = { x: map.granny.x + grannyFeet.x, y: map.granny.y + grannyFeet.y };
  const floor = settle(map.rows, given);
  const isOnFloor = Math.abs(floor.y - given.y) < tileSize;
  const feet = isOnFloor ? floor : given;
  if (!isOnFloor) {
    screen.rect(feet.x - 11, feet.y - 1, 22, 5, 'black');
    screen.rect(feet.x - 10, feet.y, 20, 3, 'clay');
  }
  const isFiring = ageOf(state, 'blast') < 10;
  const isPleased = winner === 'luke' || ageOf(state, 'sparkle') < Infinity;
  const isAiming = isFiring || (!isPleased && !crow.hidden && crow.guard === 0 && steps > 0);
  const frames = isAiming ? grannyFrames.aim : isPleased ? grannyFrames.cheer : grannyFrames.knit;
  stand(screen, frameOf(frames, steps / 14), feet, {
    ...outlined,
    flipX: (isAiming ? crow : luke).x < feet.x,
  });
  if (isAiming) paintGun(screen, { x: feet.x, y: feet.y - 13 }, crow, isFiring);
  else if (isPleased) stand(screen, props.heart, { x: feet.x, y: feet.y - 32 });
}

export function paintSight(screen: PixelScreen, { state: { sight, crow, map } }: Moment): void {
  if (distance(sight, gunOf(map)) < 20) return;
  const isHunting = !crow.hidden && crow.guard === 0;
  if (isHunting) {
    const gun = gunOf(map);
    for (let length = 26; length < distance(gun, sight) - 8; length += 6) {
      const { x, y } = toward(gun, sight, length);
      screen.rect(x - 1, y - 1, 2, 2, 'red');
    }
    screen.disc(sight.x, sight.y, 12, 'red', 0.3);
  }
  const isClose = isHunting && distance(sight, crow) < 40;
  screen.sprite(
    props.sight,
    sight.x - 8,
    sight.y - 8,
    isHunting
      ? isClose
        ? { ...outlined, swap: { red: 'yellow' } }
        : { outline: 'white' }
      : { tint: 'steel' },
  );
}
