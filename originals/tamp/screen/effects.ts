import { clamp, type Point } from '../../shared/engine/index.ts';
import { textWidth, type PixelScreen, type SpriteOptions } from '../../shared/game.ts';
import { beside, cellPixels } from '../engine/grid.ts';
import { flamesOf, fullFlameStage, stageOf } from '../engine/shapes/flames.ts';
import type { Shape } from '../engine/shapes/shape.ts';
import { wanderers } from '../engine/shapes/poses.ts';
import { awardSteps, blastSteps, killPoints } from '../engine/tuning.ts';
import type { Award, Blast, TampState, WandererKind } from '../engine/types.ts';
import { spriteOf } from './art/legend.ts';
import { fallingBricks } from './art/mine.ts';
import { glint } from './art/things.ts';
import { cornerOf, pick, scatter, screenWidth } from './places.ts';

const flightSteps = 26;
const charredSteps = 36;

/** Burnt to soot, all but the eyes. */
const charred: Readonly<Record<WandererKind, SpriteOptions['swap']>> = {
  beetle: { lime: 'slate', green: 'coal', pine: 'black', yellow: 'slate', orange: 'coal', tan: 'coal' },
  rat: { white: 'slate', silver: 'coal', steel: 'black', pink: 'slate', maroon: 'black', red: 'white' },
  firedamp: { white: 'coal', pink: 'black', violet: 'black', navy: 'white' },
};

function isKill(source: Award['source']): source is WandererKind {
  return source in killPoints;
}

const cores = new WeakMap<Shape, Shape>();

function coreOf(flame: Shape): Shape {
  const core = cores.get(flame) ?? flame.map((row) => row.replace(/[Mro]/g, '.'));
  cores.set(flame, core);
  return core;
}

/** A lamp for each flame, along the blast's row and then its column. */
function paintFirelight(screen: PixelScreen, blast: Blast, heat: number): void {
  const { left, right, up, down } = blast.arms;
  const line = (first: Point, lamps: { count: number; across: number; down: number }): void => {
    const { x, y } = cornerOf(first);
    if (lamps.count > 0) screen.light(x + 8, y + 8, 26, 'yellow', 0.5 * heat, lamps);
  };
  line(beside(blast, 'left', left), { count: left + 1 + right, across: cellPixels, down: 0 });
  line(beside(blast, 'up', up), { count: up, across: 0, down: cellPixels });
  line(beside(blast, 'down', 1), { count: down, across: 0, down: cellPixels });
}

export function paintBlasts(screen: PixelScreen, blasts: Blast[], calm: boolean): void {
  const flames = blasts.flatMap((blast) =>
    flamesOf(blast, calm ? fullFlameStage : stageOf(blast)).map((flame) => ({
      ...cornerOf(flame),
      picture: spriteOf(flame.shape),
      core: spriteOf(coreOf(flame.shape)),
    })),
  );
  for (const blast of blasts) paintFirelight(screen, blast, calm ? 0.7 : 1 - blast.age / blastSteps);
  // Every cool edge goes under every hot core, so that crossing blasts run together.
  for (const { x, y, picture } of flames) screen.sprite(picture, x, y);
  for (const { x, y, core } of flames) screen.sprite(core, x, y);
}

function paintFallingBrick(screen: PixelScreen, award: Award): void {
  const { x, y } = cornerOf(award);
  const time = award.age / awardSteps;
  const flight = clamp(award.age / flightSteps, 0, 1);
  for (let piece = 0; piece < 6; piece++) {
    const chance = scatter(award, piece);
    const [across, down] = [(piece % 3) * 5 - 5, piece < 3 ? -4 : 4];
    const puff = (time - 0.25 - (chance % 4) * 0.04) / 0.6;
    if (puff > 0 && puff < 1) {
      const size = (2.6 + (chance % 3) * 0.6) * Math.sin(Math.sqrt(puff) * Math.PI);
      const [left, top] = [x + 8 + across * (1 + puff * 0.7), y + 11 + down - puff * 7];
      screen.disc(left, top, size, 'tan', 0.85);
      screen.disc(left - 1, top - 1, size * 0.65, 'skin', 0.85);
    }
    if (time > 0.55) continue;
    const hop = 4 * flight * (1 - flight) * (6 + (chance % 9));
    const spread = 1 + flight * (0.5 + (chance % 4) / 3);
    screen.sprite(
      pick(fallingBricks, chance + Math.floor(flight * 4)),
      x + 6 + across * spread,
      y + 7 + down + flight * 3 - hop,
      {
        outline: 'umber',
      },
    );
  }
}

function paintRemains(screen: PixelScreen, award: Award, kind: WandererKind): void {
  const { x, y } = cornerOf(award);
  if (award.age < charredSteps) {
    const body = spriteOf(pick(wanderers[kind].down, 0));
    const hop = Math.sin((award.age / charredSteps) * Math.PI) * 4;
    screen.sprite(body, x, y - hop, { swap: charred[kind], outline: award.age < 20 ? 'red' : 'steel' });
    return;
  }
  const time = (award.age - charredSteps) / (awardSteps - charredSteps);
  for (let puff = 0; puff < 5; puff++) {
    const [angle, distance] = [puff * 1.26, 3 + 6 * time];
    const color = kind === 'firedamp' ? 'pink' : 'silver';
    screen.disc(
      x + 8 + Math.sin(angle) * distance,
      y + 8 - Math.cos(angle) * distance,
      4 * (1 - time),
      color,
      0.8,
    );
  }
}

function paintSparkle(screen: PixelScreen, award: Award): void {
  const { x, y } = cornerOf(award);
  if (award.age >= flightSteps) return;
  const distance = 6 + award.age / 3;
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) screen.sprite(glint, x + 6 + across * distance, y + 6 + down * distance);
  }
}

/** What is left where points were won: falling bricks and dust, a charred wanderer, a sparkle. */
export function paintAftermath(screen: PixelScreen, { awards }: TampState): void {
  for (const award of awards) {
    if (award.source === 'brick') paintFallingBrick(screen, award);
    else if (isKill(award.source)) paintRemains(screen, award, award.source);
    else paintSparkle(screen, award);
  }
}

export function paintPoints(screen: PixelScreen, { awards }: TampState, calm: boolean): void {
  for (const award of awards) {
    const { source, points, age } = award;
    const { x, y } = cornerOf(award);
    const rest = 1 - age / awardSteps;
    const rise = calm ? 6 : 12 * (1 - rest * rest * rest);
    const start = source === 'brick' ? 3 : -4;
    const doubled = isKill(source) && points > killPoints[source];
    const font = source === 'brick' ? 'small' : 'bold';
    const edge = textWidth(String(points), font) / 2 + 2;
    screen.text(String(points), clamp(x + 8, edge, screenWidth - edge), Math.max(y + start - rise, 2), {
      font,
      align: 'center',
      color: doubled ? 'cyan' : 'white',
      outline: 'black',
    });
  }
}
