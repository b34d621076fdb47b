import { arpeggio, type Cue, type Voice } from '../shared/game.ts';
import type { RimEvent } from './engine/index.ts';

function run(wave: Voice['wave'], notes: number[], gap: number, seconds = 2 * gap): Cue {
  return arpeggio(notes, gap, { wave, seconds, gain: 0.28, sustain: 0.3 });
}

function sweep(wave: Voice['wave'], pitch: number, glideTo: number, seconds: number, gain: number): Voice {
  return { wave, pitch, glideTo, seconds, gain };
}

function rumble(pitch: number, glideTo: number, seconds: number, gain: number): Voice {
  return { ...sweep('noise', pitch, glideTo, seconds, gain), filter: 'lowpass' };
}

export const sounds = {
  arrive: [
    { ...sweep('triangle', 110, 440, 0.55, 0.4), attack: 0.3 },
    { ...sweep('sine', 660, 660, 0.3, 0.25), at: 0.5 },
  ],
  move: [sweep('triangle', 520, 380, 0.025, 0.18)],
  fire: [sweep('square', 1250, 320, 0.08, 0.13)],
  laser: [sweep('sawtooth', 2300, 520, 0.1, 0.14)],
  enemyFire: [sweep('triangle', 240, 620, 0.12, 0.25)],
  reflect: [sweep('sine', 1500, 2600, 0.16, 0.25)],
  hit: [sweep('square', 330, 250, 0.06, 0.22)],
  spike: [sweep('sine', 1900, 1500, 0.04, 0.16)],
  kill: [rumble(2600, 220, 0.22, 0.5), sweep('square', 190, 60, 0.14, 0.18)],
  split: run('square', [57, 64], 0.05),
  pulse: [{ ...sweep('sawtooth', 62, 70, 0.35, 0.35), sustain: 0.7 }],
  strike: [sweep('noise', 5200, 900, 0.3, 0.5), sweep('sawtooth', 140, 90, 0.3, 0.25)],
  jump: [sweep('sine', 220, 880, 0.3, 0.4)],
  token: run('sine', [88, 93], 0.06),
  power: run('square', [69, 73, 76, 81], 0.055),
  zap: [{ ...sweep('sawtooth', 1800, 55, 0.6, 0.35), sustain: 0.4 }, sweep('noise', 6000, 400, 0.6, 0.5)],
  flydown: [
    { ...sweep('sawtooth', 55, 520, 1.7, 0.22), attack: 0.9, sustain: 0.6 },
    { ...rumble(200, 3000, 1.7, 0.3), attack: 1.2 },
  ],
  ring: run('sine', [81, 88], 0.07, 0.25),
  miss: run('triangle', [57, 53, 48], 0.12),
  warp: run('square', [64, 68, 71, 76, 80, 83, 88], 0.08),
  extraLife: run('triangle', [84, 91, 84, 91, 96], 0.08),
  death: [rumble(1800, 60, 0.9, 0.6), { ...sweep('sawtooth', 420, 35, 0.9, 0.3), sustain: 0.3 }],
  gameOver: run('triangle', [64, 60, 57, 52, 45], 0.18),
} satisfies Record<string, Cue>;

const plainCues: Partial<Record<RimEvent['type'], Cue>> = {
  'level-start': sounds.arrive,
  move: sounds.move,
  jump: sounds.jump,
  'enemy-hit': sounds.hit,
  'shot-down': sounds.hit,
  'spike-hit': sounds.spike,
  split: sounds.split,
  pulse: sounds.pulse,
  strike: sounds.strike,
  token: sounds.token,
  power: sounds.power,
  zap: sounds.zap,
  flydown: sounds.flydown,
  'bonus-start': sounds.arrive,
  'extra-life': sounds.extraLife,
  'player-died': sounds.death,
  'game-over': sounds.gameOver,
};

const shotCues = {
  claw: sounds.fire,
  laser: sounds.laser,
  droid: undefined,
  enemy: sounds.enemyFire,
  mirror: sounds.reflect,
};

export function cueFor(event: RimEvent): Cue | undefined {
  if (event.type === 'fire') return shotCues[event.source];
  if (event.type === 'ring') return event.hit ? sounds.ring : sounds.miss;
  if (event.type === 'bonus-end') return event.won ? sounds.warp : undefined;
  // A clear kills many at once, and their sounds together would clip.
  if (event.type === 'enemy-killed')
    return event.cause === 'shot' || event.cause === 'droid' ? sounds.kill : undefined;
  return plainCues[event.type];
}
