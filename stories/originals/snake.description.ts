import type { GameDescription } from './shared/description.ts';

export const description: GameDescription = {
  id: 'snake',
  summary: 'Steer a growing line of light around a field of 224 dots.',
  about: [
    'The smallest original, and a fair test of the kit: its screen is one Matrix, and its score and status are Digits. It suits an empty state, a long wait or a page that was not found.',
  ],
  mechanisms: ['Grid movement', 'queued turns', 'eight speeds'],
  screen: 'Dot matrix, 16 by 14',
  howToPlay: [
    'Press Start. The snake is three dots long, and heads to the right.',
    'Steer it onto the blinking ring. Each one adds a dot to the snake and a point to the score.',
    'Every fifth ring raises the speed, from 1 to 8.',
    "A wall or the snake's own body ends the run. Fill the whole field to win.",
  ],
  keys: [
    { action: 'Steer', keys: ['↑', '←', '↓', '→', 'W', 'A', 'S', 'D'], touch: 'The D-pad, or a swipe' },
    { action: 'Start, pause, resume', keys: ['Space', 'Enter'], touch: 'Start, or a tap to begin' },
  ],
  controls: ['up', 'right', 'down', 'left'],
  anatomy: [
    { part: 'matrix', note: 'The field. Each dot has a brightness of its own.' },
    {
      part: 'lcd',
      note: 'The score, the status, the best score and a segment for each of the eight speeds.',
    },
    { part: 'digits', note: 'Three cells, padded with zeros.' },
    { part: 'dpad', name: 'D-pad', note: 'A round well for four keys, which a thumb can slide across.' },
    { part: 'key', selector: 'dt-key[variant=primary]', note: 'Start, in the accent colour of the finish.' },
  ],
  states: [
    { name: 'Idle', shows: 'An S-shaped snake faces blinking food, and the LCD invites a start.' },
    {
      name: 'Playing',
      shows: 'Brightest at the head. Swallowed food travels down the body as a bright dot.',
    },
    { name: 'Paused', shows: 'The lamp turns amber, and the food stays lit.' },
    { name: 'Game over', shows: 'The snake dims where it fell, and the score appears over it.' },
    { name: 'New best', shows: 'The same, after a run that beat the best score.' },
  ],
  sound: {
    onByDefault: true,
    cues: {
      start: 'A beep as a run begins',
      eat: 'A high blip for food',
      crash: 'A low tone for the crash',
      win: 'Four rising notes for a full field',
    },
    notes: 'Nothing sounds before the first press.',
  },
  reducedMotion:
    'Food does not blink, dots change with no fade, and a held key only darkens. The snake moves as ever.',
  usage: ['A `seed` fixes where the food appears, so everyone who plays that seed gets the same first ring.'],
  events: {
    start: 'A run begins.',
    eat: 'The snake eats. It carries `score` and `at`, the dot.',
    'speed-up': 'The speed rises. It carries `speed`.',
    crash: 'The run ends. `into` is `wall` or `self`.',
    win: 'The field is full.',
  },
  howItWorks: [
    {
      title: 'Fixed steps',
      text: 'The engine counts steps of 10 ms. A move takes 21 of them at speed 1 and two fewer for each speed after that, so the pace is the same on any display.',
    },
    {
      title: 'Two turns in hand',
      text: 'Up to two turns wait for their moves, and each is judged against the one before it. A quick U-turn is kept whole, and can never add up to a reversal.',
    },
    {
      title: 'Rules without a page',
      text: '`detent/originals/snake/engine` has no DOM and no clock. Its state is plain data with the random generator inside, and `createPilot()` plays it. The pictures on this page are runs that the pilot played.',
    },
  ],
};
