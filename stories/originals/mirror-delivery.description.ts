import type { GameDescription } from './shared/description.ts';

export const description: GameDescription = {
  id: 'mirror-delivery',
  summary:
    'Luke carries mirrors to Granny, and the Crow tries to stop him: a duel at one machine, with a level editor.',
  about: [
    'One player has the keyboard and runs, jumps and climbs with crates of mirrors. The other has the mouse and is a crow. Granny has a shotgun for crows, and the Black Cat is on nobody’s side. The computer can play either part, at three skills.',
    'The idea is Alberto Congiu’s, from js13kGames 2013, and levels exported from his game open here. The code, art, music and levels are Detent’s own.',
  ],
  mechanisms: ['Two players', 'route planning', 'level editor', 'share links'],
  screen: 'Pixel panel, 640 by 400',
  howToPlay: [
    '**Luke** grabs a crate and puts it down at Granny’s door. The higher its number, the slower he goes and the shorter the fall that breaks it. A shot or an animal breaks it too, but only in his hands: put it down and it is safe.',
    'A dispenser fills his pocket with three candies. One makes him much faster for five seconds, and leaves crumbs.',
    '**The Crow** eats at a nest for up to three shots, or eats crumbs for five, and drops them on the crate. Roofs stop them.',
    'A roof, Luke’s reach, Granny’s sight or the Cat stuns the Crow for five seconds. For one second after that it cannot be hit and wears a red edge: that is its chance to ram him. In a nest it is hidden from them all.',
    'The Black Cat comes at the third break or stun. It knocks Luke back, with a crate or without. The longer it stays, the faster Granny aims.',
    'Luke wins by delivering every crate, or on the tenth stun. The Crow wins when time is up, or on the tenth break.',
    '**Alone**, you play the levels from the easiest for your side to the hardest, and a win leads to the next. Each level keeps a record for each skill: Luke’s best time, and the Crow’s most breaks. First Day, the tutorial, stands still whenever you stop to read.',
  ],
  keys: [
    {
      action: 'Luke runs, jumps and climbs',
      keys: ['↑', '←', '↓', '→', 'W', 'A', 'S', 'D'],
      touch: 'The D-pad',
    },
    { action: 'Luke grabs, releases and buys', keys: ['Space'], touch: 'Grab' },
    { action: 'Luke eats a candy', keys: ['E'], touch: 'Eat, on the left' },
    { action: 'The Crow flies', keys: ['Mouse'], touch: 'The round pad, or a finger on the screen' },
    { action: 'The Crow shoots', keys: ['Left button'], touch: 'Shoot' },
    { action: 'The Crow eats', keys: ['Right button'], touch: 'Eat, on the right' },
    { action: 'Quit a paused level', keys: ['L'], touch: 'Quit' },
    { action: 'List: choose a level', keys: ['←', '→'], touch: 'The D-pad, or the arrows on the screen' },
    { action: 'List: choose the players', keys: ['↑', '↓'], touch: 'Players' },
    { action: 'List: choose the computer’s skill', keys: ['K'], touch: 'Skill' },
    { action: 'List: show the keys for making levels', keys: ['B'], touch: 'Build' },
    {
      action: 'List: edit, import, export, delete',
      keys: ['E', 'I', 'J', 'D'],
      touch: 'Build, then a key for each',
    },
    {
      action: 'Editor: draw (the right button erases)',
      keys: ['Mouse', 'Space'],
      touch: 'Draw, or a finger on the screen',
    },
    { action: 'Editor: move the cursor', keys: ['W', 'A', 'S', 'D'], touch: 'The D-pad' },
    { action: 'Editor: draw while moving', keys: ['H'], touch: 'Hold' },
    { action: 'Editor: choose the brush', keys: ['←', '→'], touch: 'The two arrow keys on the right' },
    { action: 'Editor: crates, time, name', keys: ['C', 'T', 'N'], touch: 'A key for each' },
    {
      action: 'Editor: undo (also Ctrl+Z), redo (also Ctrl+Shift+Z), check',
      keys: ['U', 'R', 'K'],
      touch: 'A key for each',
    },
    { action: 'Editor: test, leave', keys: ['Enter', 'Esc'], touch: 'Test, Leave' },
  ],
  controls: [
    'right',
    'left',
    'up',
    'down',
    'grab',
    'candy',
    'shoot',
    'peck',
    'quit',
    'previous',
    'next',
    'players',
    'skill',
    'build',
    'edit',
    'import',
    'export',
    'delete',
    'previous-brush',
    'next-brush',
    'draw',
    'hold',
    'undo',
    'redo',
    'crates',
    'time',
    'name',
    'check',
  ],
  anatomy: [
    { part: 'vfd', note: 'The glass over the pixel panel.' },
    { part: 'lcd', note: 'Luke’s figures at his end, the Crow’s at the other, and the tally between.' },
    { part: 'digits', note: 'Crates, candies, breaks, time, shots and stuns.' },
    {
      part: 'dpad',
      name: 'D-pad',
      note: 'A thumb between two keys holds both, for a running jump.',
    },
    {
      part: 'pad',
      name: 'Analogue pad',
      note: 'The further it is pushed, the faster the Crow flies.',
    },
    {
      part: 'key',
      name: 'Action keys',
      selector: '[data-control=grab]',
      note: 'Two for each player. In the list and the editor they take other jobs.',
    },
    {
      part: 'key',
      name: 'Start key',
      selector: '[data-control=start]',
      note: 'In the accent colour of the finish.',
    },
  ],
  states: [
    {
      name: 'Level Select',
      shows:
        'Two pilots play the chosen level behind its card. The player’s own levels follow the built-in ones.',
    },
    { name: 'Build', shows: 'One key puts Edit, Delete, Import and Export on the case.' },
    {
      name: 'Opening',
      shows: 'Every level begins with a sign that gives both goals, and the keys of the device in use.',
    },
    {
      name: 'Playing',
      shows:
        'The tutorial puts up a sign for each player, beside the next thing that they need. A sign moves when anyone comes near.',
    },
    {
      name: 'Carrying',
      shows:
        'The crate goes over Luke’s head with its weight showing, and an arrow marks the door. A heavy one makes him sweat.',
    },
    {
      name: 'Broken Crate',
      shows: 'Glass and planks fly, the lamp turns red, the Crow caws, and the crate is back on the pile.',
    },
    {
      name: 'Candy Boost',
      shows: 'Luke leaves a coloured wake, and a pink meter counts down his five seconds.',
    },
    {
      name: 'Crow Stunned',
      shows: 'Feathers fall and stars circle. It can still fly, and a meter shows when it can eat again.',
    },
    {
      name: 'Granny Aiming',
      shows:
        'She drops her knitting. Her sight creeps along a dotted line, and turns yellow when it is close.',
    },
    { name: 'Black Cat', shows: 'It crouches for half a second, and then leaps to another platform.' },
    {
      name: 'Knocked Back',
      shows: 'The Cat throws Luke 42 pixels, and cannot do it again for a second and a half.',
    },
    {
      name: 'Luke Wins',
      shows:
        'Every mirror is delivered. The ending shows his time and his record. Start goes on to the next level, and L back to the list.',
    },
    { name: 'Crow Wins', shows: 'Time is up, or ten crates are broken.' },
    { name: 'Paused', shows: 'The lamp turns amber, and the card offers to resume or quit.' },
    {
      name: 'Editor',
      shows:
        'Brushes fill the status row and the keys become tools. The check has just had the pilot play the level.',
    },
    {
      name: 'Touch Controls',
      shows:
        'Both players have a thumb down. On a phone the keys keep their size, and the screen’s words grow and move under the street.',
    },
    {
      name: 'Close-up',
      shows:
        'Upright, the screen follows a lone player at twice the size, and the case has only their keys. Badges at the edge point to what is out of view.',
    },
  ],
  sound: {
    onByDefault: false,
    cues: {
      jump: 'Luke jumps',
      land: 'He lands hard',
      'pick-up': 'He picks up a crate',
      'put-down': 'He puts it down',
      buy: 'The dispenser rattles',
      candy: 'A crunch and a rush',
      deliver: 'Granny’s doorbell',
      break: 'Breaking glass',
      peck: 'The Crow eats',
      shoot: 'A falling whistle',
      splat: 'A shot lands',
      stun: 'A squawk, and birdsong',
      shotgun: 'Granny fires',
      cat: 'A yowl as the Cat arrives',
      leap: 'The Cat leaps',
      knock: 'A hiss and a thump as it knocks Luke back',
      'luke-wins': 'A fanfare',
      'crow-wins': 'Three caws',
      select: 'A step through the list',
    },
    notes: 'A polka plays during a level, and quickens for the last fifteen seconds.',
  },
  reducedMotion:
    'Nothing shakes, bobs or blinks, and there are no particles, wake or trace. The level list shows each level at rest instead of a demo, and the result appears at once. In play, everyone still moves.',
  usage: [
    'Give a lone visitor `players="luke"`. They can change it in the level list.',
    'A game with no `level` opens a shared link: it reads a hash that starts with `#level=1.` and offers that level, which is saved when it is played. Set `shareUrl` to send links to another page.',
    "`hooks.set('pointer', { x, y })` flies the Crow from code, in screen pixels.",
    'On a gamepad, Luke has the left stick, A to jump, X to grab and B to eat. The Crow has the right stick, the right shoulder to shoot and the left to eat, on the same pad or a second one.',
  ],
  options: {
    level: { choices: [0, 1, 2, 3, 4, 5, 6, 7], default: 0 },
    players: { choices: ['both', 'luke', 'crow', 'none'], default: 'both' },
    skill: { choices: ['easy', 'normal', 'hard'], default: 'normal' },
  },
  events: {
    jump: 'Luke jumps.',
    land: 'He lands hard, with nothing broken.',
    'pick-up': 'He picks up a crate.',
    'put-down': 'He puts it down outside the delivery zone.',
    deliver: 'He delivers a crate, and `left` remain.',
    break: 'A crate breaks. `cause` is `fall`, `shot`, `crow` or `cat`.',
    buy: 'He fills his pocket.',
    candy: 'He eats a candy.',
    peck: 'The Crow eats. `food` is `nest` or `crumbs`.',
    shoot: 'It drops a shot.',
    splat: 'A shot lands.',
    stun: 'It is hit. `cause` is `roof`, `luke`, `granny` or `cat`.',
    cat: 'The Black Cat arrives.',
    leap: 'The Cat leaps.',
    knock: 'The Cat knocks Luke back.',
    over: 'The `winner` is `luke` or `crow`. `ending` is `delivered`, `stuns`, `time` or `breaks`.',
  },
  howItWorks: [
    {
      title: 'A pilot that rehearses',
      text: 'Luke’s pilot has no routes. From each foothold it tries hops, leaps and drops with the game’s own physics, at the speed of the crate in hand, and keeps those that land softly enough. It then searches for the quickest trip, counting candies and dispensers, and rehearses each jump once more from where it really stands.',
    },
    {
      title: 'A quarter of a second late',
      text: 'Both pilots see the other side as it was 15 steps ago, or 20 on easy. Hard is no quicker: its Luke stops short under fire, and its Crow hovers just out of reach and rams. Luke’s sets the crate down when it sees a shot coming. The Crow’s leads its target with an unsteady hand, so stopping short makes it miss.',
    },
    {
      title: 'A street for any map',
      text: 'A map holds only what can be touched. The screen builds a house under each roof and long platform and a mast under each short one, paints the whole street once, and then draws only the cast.',
    },
    {
      title: 'The link is the level',
      text: 'A link carries the level in its hash, which browsers never send to a server. It goes through the same checks as a pasted file.',
    },
  ],
};
