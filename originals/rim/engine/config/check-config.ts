import {
  boolean,
  integer,
  list,
  nullable,
  number,
  object,
  oneOf,
  record,
  text,
  type Shape,
} from '../../../shared/engine/index.ts';
import { checkWebs } from '../webs/web.ts';
import { checkKinds } from './check-kinds.ts';
import { messageKeys, powers, type Level, type Palette, type Release, type RimConfig } from './config.ts';
import { climbPrograms } from './kinds.ts';
import { count, countFromOne, duration, height, points, rate, seconds, share, speed } from './measures.ts';

const colour = text({ min: 1 });

const checkPalette = object<Palette>({
  web: nullable(colour),
  claw: colour,
  shot: colour,
  spike: colour,
  text: colour,
  enemies: record(colour),
});

const timed = object({ mode: oneOf(['timed']), seconds });
const quota = object({ mode: oneOf(['quota']), present: record(countFromOne) });

function checkRelease(value: unknown, field: string): Release {
  const { mode } = record((each) => each)(value, field);
  return (oneOf(['timed', 'quota'])(mode, `${field}.mode`) === 'timed' ? timed : quota)(
    value,
    field,
  ) as Release;
}

const checkLevel = object<Level>({
  web: count,
  palette: text(),
  enemies: record(count),
  release: checkRelease,
  maxEnemies: countFromOne,
  speed,
  agility: speed,
  climb: oneOf(climbPrograms),
  flipRate: rate,
  fireRate: rate,
  shotSpeed: speed,
  maxShots: count,
  spikeHeight: number({ min: 0, max: 0.95 }),
  // No faster than this, because a pulse lights a whole lane.
  pulseRate: number({ min: 0, max: 3 }),
  tokenEvery: nullable(countFromOne),
});

const checkFields = object<RimConfig>({
  seed: integer(),
  webs: checkWebs,
  palettes: record(checkPalette),
  kinds: checkKinds,
  levels: list(checkLevel, { min: 1 }),
  loop: object({ level: countFromOne, palette: nullable(text()) }),
  levelEnd: oneOf(['gone', 'on-rim']),
  claw: object({
    tapSpeed: speed,
    queuedTaps: countFromOne,
    holdSeconds: seconds,
    acceleration: rate,
    topSpeed: speed,
    glideSpeed: speed,
    fireSeconds: duration,
    shotSpeed: speed,
    maxShots: countFromOne,
  }),
  hitTolerance: object({ shot: number({ min: 0, max: 4 }), claw: number({ min: 0, max: 4 }), depth: share }),
  enemyFire: object({ minDepth: share, shootable: boolean }),
  spikes: object({ trim: height, points }),
  lives: object({ start: countFromOne, max: countFromOne, extraEvery: nullable(integer({ min: 1 })) }),
  startLevels: list(object({ level: countFromOne, bonus: points }), { min: 1 }),
  superzapper: nullable(object({ singles: count, refillOnDeath: boolean })),
  powerUps: nullable(
    object({
      order: list(oneOf(powers), { min: 1 }),
      firstKill: countFromOne,
      tokenSpeed: speed,
      points,
      clearChance: share,
      laser: object({ speed, damage: countFromOne }),
      jump: object({ seconds: duration, height }),
      droid: object({ speed, fireSeconds: duration, height }),
    }),
  ),
  flydown: nullable(object({ speed, acceleration: rate, warningSeconds: seconds })),
  bonusRound: nullable(
    object({
      tokens: countFromOne,
      rings: countFromOne,
      ringSeconds: duration,
      radius: height,
      spread: number({ min: 0, max: 2 }),
      steerSpeed: speed,
      ringPoints: points,
      points,
      levels: countFromOne,
    }),
  ),
  timings: object({
    arrival: seconds,
    death: seconds,
    message: seconds,
    zap: seconds,
    pulse: seconds,
    pulseWarning: seconds,
  }),
  messages: object(
    Object.fromEntries(messageKeys.map((key) => [key, text()])) as Shape<RimConfig['messages']>,
  ),
});

function checkKindNames(config: RimConfig, counts: Record<string, number>, field: string): void {
  const stranger = Object.keys(counts).find((name) => !Object.hasOwn(config.kinds, name));
  if (stranger === undefined) return;
  throw new TypeError(
    `${field}.${stranger} is not a kind. Use one of: ${Object.keys(config.kinds).join(', ')}`,
  );
}

/** A copy of a whole config, after checking each field and everything that one field says about another. */
export function checkConfig(value: unknown, field: string): RimConfig {
  const config = checkFields(value, field);
  const webIndex = integer({ min: 0, max: config.webs.length - 1 });
  const levelNumber = integer({ min: 1, max: config.levels.length });
  const paletteName = oneOf(Object.keys(config.palettes));
  config.levels.forEach(({ web, palette, enemies, release }, index) => {
    const place = `${field}.levels[${index}]`;
    webIndex(web, `${place}.web`);
    paletteName(palette, `${place}.palette`);
    checkKindNames(config, enemies, `${place}.enemies`);
    if (release.mode === 'quota') checkKindNames(config, release.present, `${place}.release.present`);
  });
  levelNumber(config.loop.level, `${field}.loop.level`);
  nullable(paletteName)(config.loop.palette, `${field}.loop.palette`);
  config.startLevels.forEach(({ level }, index) =>
    levelNumber(level, `${field}.startLevels[${index}].level`),
  );
  integer({ min: 1, max: config.lives.max })(config.lives.start, `${field}.lives.start`);
  return config;
}
