import type { DtRim } from '../../../originals/rim/index.ts';
import { generateWeb, tempestPreset } from '../../../originals/rim/index.ts';

export function loadZigzag(rim: HTMLElement): void {
  const config = tempestPreset({ lives: 2, extraLifeEvery: null });
  config.webs = [generateWeb({ shape: 'zigzag', lanes: 6, corners: 3, inset: 0.2, far: 0.3 })];
  config.kinds = {
    // A quick flipper that makes for the claw, and burns out on the rim.
    wasp: {
      behaviour: 'flipper',
      points: 120,
      hits: 1,
      speed: 1.3,
      fireRate: 0,
      rimSeconds: 2,
      climb: 'chase',
      flipSeconds: 0.3,
      restSeconds: 0.4,
      outline: [[0, -0.7, -0.3, 0, -0.9, 0.6, 0, 0.25, 0.9, 0.6, 0.3, 0, 0, -0.7]],
    },
    // A slow, armoured tanker that fires, and holds two wasps.
    nest: {
      behaviour: 'tanker',
      points: 400,
      hits: 4,
      speed: 0.5,
      fireRate: 2,
      rimSeconds: null,
      cargo: ['wasp', 'wasp'],
      splitDepth: 0.25,
      outline: [
        [0, -0.8, -0.8, -0.3, -0.6, 0.6, 0.6, 0.6, 0.8, -0.3, 0, -0.8],
        [-0.7, 0.15, 0.7, 0.15],
        [-0.8, -0.3, 0.8, -0.3],
      ],
    },
  };
  config.palettes = {
    hive: {
      web: 'orange',
      claw: 'cyan',
      shot: 'white',
      spike: 'green',
      text: 'white',
      enemies: { wasp: 'yellow', nest: 'pink' },
    },
  };
  config.levels = config.levels.slice(0, 5).map((level, index) => ({
    ...level,
    web: 0,
    palette: 'hive',
    enemies: { wasp: 10 + 4 * index, nest: 2 + index },
    release: { mode: 'quota', present: { wasp: 2 + Math.floor(index / 2), nest: 1 } },
    spikeHeight: 0,
  }));
  config.loop = { level: 5, palette: null };
  config.startLevels = [{ level: 1, bonus: 0 }];
  config.levelEnd = 'gone';
  config.superzapper = null;
  // Its own name, so that it keeps its own best score.
  (rim as DtRim).storage = 'hive';
  (rim as DtRim).config = config;
}
