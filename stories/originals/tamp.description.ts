import type { GameDescription } from './shared/description.ts';

export const description: GameDescription = {
  id: 'tamp',
  summary: 'Blast a way through a coal mine, clear it of wanderers and find the hatch.',
  about: [
    'You are a shot-firer, with three helmets and three minutes a level. Pit beetles roam the galleries, rats follow your scent, and firedamp drifts straight through the brickwork.',
    'Tamp shows the kit around a picture: a colour panel behind VFD glass takes its black and its backlight from the finish, and one LCD carries digits, a bar and printed icons together.',
  ],
  mechanisms: ['Corner sliding', 'chain reactions', 'pixel contact', 'seeded levels'],
  screen: 'Pixel panel, 224 by 200',
  howToPlay: [
    'Set a charge beside a brick, and get round a corner. It fires in a cross after two and a half seconds.',
    'A brick is worth 10. Some hide a find, worth 50: a cross for longer reach, a canister for one more charge, or a boot for speed.',
    'A beetle is worth 100, a rat 200 and firedamp 400. A blast sets off any charge that it reaches, and each kill in one chain counts double the last.',
    'The last kill opens the hatch. If a brick still covers it, light shows through the mortar. Stand on it for 10 points for each second left.',
    'A blast, a wanderer or the clock takes a life. You keep your kit, and broken bricks stay broken.',
  ],
  keys: [
    { action: 'Walk', keys: ['↑', '←', '↓', '→', 'W', 'A', 'S', 'D'], touch: 'The D-pad, or swipe and hold' },
    { action: 'Set a charge', keys: ['Space'], touch: 'Charge, or a tap on the screen' },
    { action: 'Start', keys: ['Space', 'Enter'], touch: 'Start, Charge, or a tap on the screen' },
  ],
  controls: ['right', 'down', 'left', 'up', 'charge'],
  anatomy: [
    { part: 'vfd', note: 'The glass over the pixel panel.' },
    { part: 'lcd', note: 'Figures, the clock, three printed helmets, the status and the kit.' },
    { part: 'digits', note: 'Score, level and best, and a small one for each item of kit.' },
    { part: 'bar', note: 'The clock: twenty segments of nine seconds.' },
    { part: 'tray', note: 'A round well for four keys. A thumb between two holds both.' },
    { part: 'key', name: 'Charge key', selector: '[data-control=charge]', note: 'Round, and the largest.' },
    {
      part: 'key',
      name: 'Start key',
      selector: '[data-control=start]',
      note: 'In the accent colour of the finish.',
    },
  ],
  states: [
    {
      name: 'Waiting',
      shows: 'The pilot plays a demo. The LCD has the best score, a full bar and three helmets.',
    },
    {
      name: 'Playing',
      shows:
        'The lamp points where the figure walks. A fuse shortens, and the band lights for its last half second.',
    },
    { name: 'Chain', shows: 'Charges fire in turn, and each kill counts double the last.' },
    { name: 'Find', shows: 'A brick falls to rubble and dust, and leaves an item on a steel plate.' },
    {
      name: 'Hatch',
      shows: 'The last wanderer is gone, and the steel lid has slid off a shaft with a ladder.',
    },
    {
      name: 'Lost',
      shows: 'The lamp turns red. The figure drops, its helmet rolls away, and one goes out on the LCD.',
    },
    { name: 'Paused', shows: 'The lamp turns amber. Drawing ends once the crystal has settled.' },
    { name: 'Game over', shows: 'The third helmet is out. Start, Space or a tap plays again.' },
  ],
  sound: {
    onByDefault: false,
    cues: {
      footstep: 'A gritty step for each cell',
      charge: 'A thunk and a fizz as a charge is set',
      blast: 'A low thump and a roar',
      chainedBlast: 'The same but sharper, down a chain',
      bricks: 'Bricks falling',
      find: 'A chirp for a find',
      squeal: 'A beetle or a rat is hit',
      hiss: 'Firedamp burns off',
      hatch: 'A clank and a chime as the hatch opens',
      tick: 'Each of the last ten seconds',
      level: 'Three notes as a level or a life begins',
      cleared: 'Five rising notes down the ladder',
      lost: 'Four falling notes for a lost life',
    },
  },
  reducedMotion:
    'Nothing jolts, eases, blinks or flickers, and pixels leave no trace. A blast appears at full size and vanishes, words appear whole, points do not rise, and the demo stands still. In play, everyone still moves.',
  usage: [
    'A `seed` fixes the first mine and how its wanderers choose, so a daily seed makes a fair contest.',
    'The words on the panel come from `messages`. Accented capitals are in the pixel font, other scripts use the system font, and a long line is set smaller.',
  ],
  events: {
    level: 'A level begins. It carries `level`.',
    footstep: 'The figure reaches a cell, at `x` and `y`.',
    charge: 'A charge is set, at `x` and `y`.',
    blast: 'A charge fires, at `x` and `y`. `chained` says whether a blast set it off.',
    brick: 'A brick falls, at `x` and `y`, for `points`.',
    find: 'A find is taken, for `points`. `kind` is `cross`, `canister` or `boot`.',
    kill: 'A wanderer dies, for `points`, which include the `multiplier`. `kind` is `beetle`, `rat` or `firedamp`.',
    hatch: 'The hatch opens.',
    tick: 'One of the last ten `seconds` begins.',
    cleared: 'The `level` is cleared, for a time bonus of `points`.',
    lost: 'A life is lost. `cause` is `blast`, `caught` or `time`, and `lives` are left.',
    life: 'The next life begins. It carries `lives`.',
    over: 'The run ends. It carries `score`.',
  },
  howItWorks: [
    {
      title: 'What you see is what can touch you',
      text: 'Figures and flames are rows of characters that the engine and the screen both read. The screen gives each character a colour. The engine calls it contact only when two drawn pixels share a place.',
    },
    {
      title: 'No lost taps',
      text: 'Up to three presses wait their turn, and each is worth one cell. A turn pressed up to half a cell late slides the figure back to the opening, and a hold let go just past a cell settles on it.',
    },
    {
      title: 'A pilot that looks ahead',
      text: 'It works out when every cell will burn, chains included, and how soon a wanderer could get there. It sets a charge only if some walk outlives both. It cannot see under bricks.',
    },
    {
      title: 'One picture for twelve finishes',
      text: 'Sprites name their colours, and the finish supplies them. Each frame is drawn from the state alone, and the panel sends the canvas only the patches that changed.',
    },
  ],
};
