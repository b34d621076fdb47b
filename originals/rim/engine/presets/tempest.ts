import { lerp, object, oneOf, optional } from '../../../shared/engine/index.ts';
import type { Level, RimConfig } from '../config/config.ts';
import type { ClimbProgram } from '../config/kinds.ts';
import { tempestWebs } from '../webs/wells.ts';
import {
  classicKinds,
  commonRules,
  lifeRules,
  onChosenWebs,
  palette,
  presetOptionChecks,
  roster,
} from './common.ts';
import type { Debut, PresetOptions } from './common.ts';
import { difficulties, difficultyScales, type Difficulty } from './difficulty.ts';

export interface TempestOptions extends PresetOptions {
  /** `'medium'` unless given. */
  difficulty?: Difficulty;
}

const checkOptions = object<TempestOptions>({
  ...presetOptionChecks,
  difficulty: optional(oneOf(difficulties)),
});

const wellCount = 16;
const levelCount = 98;
const colours = ['blue', 'red', 'yellow', 'cyan', 'invisible', 'green'];
const firstTotals = [10, 12, 15, 17, 20, 22, 20, 24, 27, 29, 27, 24, 26, 28, 30, 27];

/** From each of these levels on: the total there, and how much it rises with each level. */
const totalBands = [
  [81, 43, 1],
  [65, 35, 1],
  [49, 31, 1],
  [40, 29, 1],
  [27, 27, 0],
  [17, 20, 1],
] as const;

const climbs: readonly { climb: ClimbProgram; flipRate: number; wells: number[] }[] = [
  { climb: 'straight', flipRate: 0.8, wells: [1, 14] },
  { climb: 'random', flipRate: 0.45, wells: [2, 6] },
  { climb: 'random', flipRate: 1.4, wells: [5, 9, 13] },
  { climb: 'spiral', flipRate: 1.3, wells: [3, 8, 12] },
  { climb: 'zigzag', flipRate: 1.2, wells: [4, 7, 11, 16] },
  { climb: 'avoid', flipRate: 1, wells: [10, 15] },
];

const debuts: readonly Debut[] = [
  ['tanker', 3, 0.16],
  ['spiker', 4, 0.15],
  ['fuseball', 11, 0.1],
  ['pulsar', 17, 0.14],
  ['fuseball-tanker', 33, 0.05],
  ['pulsar-tanker', 41, 0.05],
];

const startLevels = [
  1, 3, 5, 7, 9, 11, 13, 15, 17, 20, 22, 24, 26, 28, 31, 33, 36, 40, 44, 47, 49, 52, 56, 60, 63, 65, 73, 81,
];

/** What each of those pays, in thousands. */
const startBonuses = [
  0, 6, 16, 32, 54, 74, 94, 114, 134, 152, 170, 188, 208, 226, 248, 266, 300, 340, 382, 415, 439, 472, 531,
  581, 624, 656, 766, 898,
];

function enemyTotal(level: number): number {
  const band = totalBands.find(([first]) => level >= first);
  return band ? band[1] + band[2] * (level - band[0]) : firstTotals[level - 1]!;
}

/** Enemies ease off a little when the wells come round again, then gain steadily to the end. */
function climbSpeed(level: number): number {
  if (level <= wellCount) return lerp(1 / 5.8, 1 / 2.7, (level - 1) / (wellCount - 1));
  return lerp(1 / 3.2, 1 / 1.9, (level - wellCount - 1) / (levelCount - wellCount - 1));
}

function classicLevel(level: number, difficulty: Difficulty): Level {
  const scale = difficultyScales[difficulty];
  const web = (level - 1) % wellCount;
  const { climb, flipRate } = climbs.find(({ wells }) => wells.includes(web + 1))!;
  const speed = climbSpeed(level) * scale.speed;
  const early = Math.min((level - 1) / (wellCount - 1), 1);
  const late = (level - 1) / (levelCount - 1);
  return {
    web,
    palette: colours[Math.min(Math.floor((level - 1) / wellCount), colours.length - 1)]!,
    enemies: roster(level, Math.round(enemyTotal(level) * scale.enemies), debuts),
    release: { mode: 'timed', seconds: lerp(1.15, 0.7, early) - 0.25 * late },
    maxEnemies: 7,
    speed,
    agility: (1 + 0.3 * early + 0.5 * late) * scale.speed,
    climb,
    flipRate,
    fireRate: 0.2 + 0.15 * early + 0.2 * late,
    shotSpeed: speed + 0.25 * scale.speed,
    maxShots: Math.min(2 + Math.floor(level / 5), 4) + scale.shots,
    spikeHeight: web < 3 ? 0 : Math.min(0.12 + 0.02 * (web - 3) + 0.2 * late, 0.5),
    pulseRate: 0.42 + 0.25 * late,
    tokenEvery: null,
  };
}

/** A game modelled on the 1981 arcade cabinet, as plain data in which anything can be replaced. */
export function tempestPreset(given: TempestOptions = {}): RimConfig {
  const options = checkOptions(given, 'options');
  const { difficulty = 'medium', seed = 1 } = options;
  const config: RimConfig = {
    seed,
    webs: tempestWebs(),
    palettes: {
      blue: palette('blue'),
      red: palette('red', {
        claw: 'lime',
        flipper: 'violet',
        tanker: 'blue',
        spiker: 'cyan',
        spike: 'cyan',
        pulsar: 'yellow',
      }),
      yellow: palette('yellow', {
        claw: 'cyan',
        flipper: 'green',
        tanker: 'pink',
        spiker: 'red',
        spike: 'red',
        pulsar: 'blue',
      }),
      cyan: palette('cyan', { flipper: 'pink', spiker: 'red', spike: 'red', pulsar: 'lime' }),
      invisible: palette(null),
      green: palette('green', {
        claw: 'white',
        flipper: 'yellow',
        spiker: 'blue',
        spike: 'blue',
        pulsar: 'pink',
      }),
    },
    kinds: classicKinds(),
    levels: Array.from({ length: levelCount }, (_, index) => classicLevel(index + 1, difficulty)),
    loop: { level: 65, palette: 'green' },
    levelEnd: 'on-rim',
    ...commonRules(),
    spikes: { trim: 0.05, points: 1 },
    lives: lifeRules(options, 6),
    startLevels: startLevels.map((level, index) => ({ level, bonus: startBonuses[index]! * 1000 })),
    superzapper: { singles: 1, refillOnDeath: false },
    powerUps: null,
    flydown: { speed: 0.2, acceleration: 0.45, warningSeconds: 1.2 },
    bonusRound: null,
  };
  return onChosenWebs(config, options);
}
