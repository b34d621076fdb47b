import { describe, expect, it } from 'vitest';
import { gameWith, rowsOf } from '../../../tests/support/zap-jar.ts';
import { createZap, type Zap, type ZapInput } from './index.ts';

const [red, yellow, blue] = [1, 2, 3] as const;

function run(game: Zap, steps: number, input: ZapInput = {}) {
  for (let step = 0; step < steps; step++) game.step(input);
}

function dropAndSettle(game: Zap) {
  game.step({ drop: true });
  while (game.state.phase === 'popping' || game.state.phase === 'settling') game.step();
  return rowsOf(game.state.jar);
}

function stepsUntilStuck(game: Zap, inputAt: (step: number) => ZapInput = () => ({})) {
  let steps = 0;
  while (game.state.capsules === 0 && steps < 5000) game.step(inputAt(++steps));
  return steps;
}

const pops = (game: Zap) => game.drain().filter((event) => event.type === 'pop');

describe('matching', () => {
  it('leaves three alike', () => {
    expect(dropAndSettle(gameWith(['.RR....B']))).toEqual(['.RRr-y..B']);
  });

  it('pops four in a row, and frees the other half', () => {
    const game = gameWith(['RRr....B']);
    expect(dropAndSettle(game)).toEqual(['....y..B']);
    expect(game.state).toMatchObject({ score: 200, germsLeft: 1 });
  });

  it('pops four in a column, and lets the other half fall', () => {
    const game = gameWith(['...r....', '...R....', '...R...B']);
    expect(dropAndSettle(game)).toEqual(['....y..B']);
  });

  it('pops the whole of a longer line', () => {
    const game = gameWith(['.RR..RRB'], { colours: [red, red] });
    expect(dropAndSettle(game)).toEqual(['.......B']);
    expect(game.state.score).toBe(400);
  });

  it('counts a germ once where a row and a column cross', () => {
    const game = gameWith(['RRr.....', 'BYBR....', 'YBYR....', 'BYBr....']);
    expect(dropAndSettle(game)).toEqual(['BYB.....', 'YBY.....', 'BYB.y...']);
    expect(pops(game)).toEqual([{ type: 'pop', chain: 1, germs: 4, points: 400 }]);
  });

  it('does not match round the edge of the jar', () => {
    const game = gameWith(['......RR', '...B....'], { x: 0, colours: [red, red] });
    expect(dropAndSettle(game)).toEqual(['......RR', 'r-r.B....']);
  });
});

describe('cascades', () => {
  it('drops halves and whole capsules, holds a capsule by either half, and leaves germs in the air', () => {
    const game = gameWith(['b-y......', '.y-b.....', 'RRr.....', 'B.YB...B', '........']);
    expect(dropAndSettle(game)).toEqual(['b-y......', '.y-b.....', 'B.YB...B', '....y...']);
  });

  it('doubles the points at each step', () => {
    const game = gameWith([
      '.b......',
      '.y......',
      'Rrr.....',
      'BYBB....',
      '.Y......',
      '.Y......',
      'B.BB...R',
    ]);
    expect(dropAndSettle(game)).toEqual(['B.BB....', '........', '........', '....y..R']);
    const events = game.drain();
    expect(events.filter((event) => event.type === 'pop')).toEqual([
      { type: 'pop', chain: 1, germs: 1, points: 100 },
      { type: 'pop', chain: 2, germs: 3, points: 600 },
      { type: 'pop', chain: 3, germs: 3, points: 1200 },
    ]);
    expect(events.filter((event) => event.type === 'cascade').map(({ chain }) => chain)).toEqual([2, 3]);
    expect(game.state).toMatchObject({ score: 1900, chain: 0 });
  });

  it('plays out a row at a time', () => {
    const game = gameWith(['...r....', '...R....', '...R...B']);
    const seen = new Set<number>();
    game.step({ drop: true });
    while (!game.state.capsule) {
      game.step();
      seen.add(Math.floor(game.state.jar.cells.findIndex((cell) => (cell & 3) === yellow) / 8));
    }
    expect([...seen]).toEqual([12, 13, 14, 15]);
  });
});

describe('the end of a try', () => {
  it('is a win when no germs are left', () => {
    const game = gameWith(['RRr....b']);
    dropAndSettle(game);
    expect(game.state).toMatchObject({ phase: 'over', result: 'cleared', germsLeft: 0 });
    expect(game.drain().at(-1)).toEqual({ type: 'win', level: 1, score: 200 });
  });

  it('comes when the neck is blocked, and the same board can be tried again', () => {
    const game = gameWith(['....B...', ...Array<string>(14).fill('........')]);
    dropAndSettle(game);
    expect(game.state).toMatchObject({ phase: 'over', result: 'full', germsLeft: 1 });
    game.reset();
    expect(game.state).toEqual(createZap({ speed: 'calm' }).state);
  });
});

describe('turning', () => {
  const turned = (rows: string[], from: object, input: ZapInput = { turn: true }) => {
    const game = gameWith(rows, from);
    game.step(input);
    const { x, y, turn } = game.state.capsule!;
    return [x, y, turn];
  };

  it('goes clockwise and back', () => {
    const landed = (input: ZapInput, times: number) => {
      const game = gameWith(['.......B'], { colours: [red, blue] });
      run(game, times, input);
      return dropAndSettle(game);
    };
    expect(landed({ turn: true }, 1)).toEqual(['...r....', '...b...B']);
    expect(landed({ turn: true }, 2)).toEqual(['...b-r..B']);
    expect(landed({ turnBack: true }, 1)).toEqual(['...b....', '...r...B']);
    expect(landed({ turn: true }, 4)).toEqual(['...r-b..B']);
  });

  it('tries one cell left when blocked', () => {
    expect(turned(['B.......'], { x: 7, y: 5, turn: 1 })).toEqual([6, 5, 2]);
    expect(turned(['...B....', '........'], { x: 3, y: 15 })).toEqual([2, 15, 1]);
  });

  it('then tries one cell right', () => {
    expect(turned(['..YB....', '........'], { x: 3, y: 15 }, { turnBack: true })).toEqual([4, 15, 3]);
  });

  it('stays as it is when all three are blocked', () => {
    expect(turned(['..Y.B...'], { x: 3, y: 15, turn: 1 })).toEqual([3, 15, 1]);
  });

  it('swings down in the top row', () => {
    expect(turned(['B.......'], {})).toEqual([3, 1, 1]);
  });
});

describe('sliding and dropping', () => {
  it('slides at the press, then repeats after a pause', () => {
    const game = gameWith(['B.......'], { x: 0 });
    const moves = Array.from({ length: 60 }, (_, step) => {
      game.step({ right: true });
      return game.drain().length > 0 ? [step] : [];
    });
    expect(moves.flat()).toEqual([0, 14, 19, 24, 29, 34]);
  });

  it('follows a drag as far as there is room', () => {
    const game = gameWith(['B.......'], { y: 15 });
    game.step({ slide: -6 });
    expect(game.state.capsule?.x).toBe(1);
  });

  it.each([NaN, Infinity, 'left'] as number[])(
    'ignores a drag of %o, and still follows the keys',
    (slide) => {
      const game = gameWith(['B.......'], { x: 3 });
      game.step({ slide, left: true });
      expect(game.state.capsule?.x).toBe(2);
    },
  );

  it('falls 1.2 rows a second by default, and not at all when calm', () => {
    const [slow, calm] = [createZap(), createZap({ speed: 'calm' })];
    run(slow, 299);
    expect(slow.state.capsule?.y).toBe(5);
    slow.step();
    run(calm, 3000);
    expect([slow.state.capsule?.y, calm.state.capsule?.y]).toEqual([6, 0]);
  });

  it('falls 12 rows a second while drop is held, and still steers', () => {
    const game = gameWith(['B.......']);
    run(game, 60, { down: true, right: true });
    expect(game.state.capsule).toMatchObject({ x: 6, y: 12 });
  });
});

describe('lock delay', () => {
  const landed = () => gameWith(['B.......'], { y: 15 });

  it('is half a second, with drop held or not', () => {
    expect(stepsUntilStuck(landed())).toBe(30);
    expect(stepsUntilStuck(landed(), () => ({ down: true }))).toBe(30);
  });

  it.each([{ slide: 1 }, { turn: true }])('restarts on %o', (move) => {
    expect(stepsUntilStuck(landed(), (step) => (step === 21 ? move : {}))).toBe(50);
  });

  it('does not restart on a move that fails', () => {
    const game = gameWith(['..B.....'], { y: 15 });
    expect(stepsUntilStuck(game, () => ({ slide: -1 }))).toBe(30);
  });

  it('restarts 15 times and no more', () => {
    const steps = stepsUntilStuck(landed(), (step) => (step % 20 === 0 ? { turn: true } : {}));
    expect(steps).toBe(15 * 20 + 29);
  });
});

describe('hints', () => {
  it('shows a win, and lasts for one capsule', () => {
    const game = gameWith(['......y.', '......Y.', '......Y.']);
    game.step({ hint: true });
    const { hint } = game.state;
    game.load({ ...game.state, capsule: { ...game.state.capsule!, ...hint } });
    dropAndSettle(game);
    expect(game.state).toMatchObject({ result: 'cleared', hint: null });
  });

  it('offers only what can still be reached', () => {
    const game = gameWith(['....B...', '....R.y.', '....B.Y.', '....R.Y.'], { x: 1, y: 13 });
    game.step({ hint: true });
    expect(game.state.hint?.x).toBeLessThan(4);
  });
});

describe('bad input', () => {
  it.each([
    [{ level: 31 }, /config.level must be a whole number from 1 to 30/],
    [{ speed: 'warp' }, /config.speed/],
    [{ daily: '2027-02-29' }, /config.daily must be a date/],
    [{ board: 'Z1-' }, /board is not a whole share code/],
  ])('names the fault in %o', (config, message) => {
    expect(() => createZap(config as object)).toThrow(message);
  });

  it('refuses a snapshot that breaks the rules', () => {
    const game = gameWith(['B.......']);
    const { state } = game;
    const torn = { ...state.jar, cells: state.jar.cells.with(40, 17) };
    expect(() => game.load({ ...state, germsLeft: 9 })).toThrow('state.germsLeft');
    expect(() => game.load({ ...state, jar: torn })).toThrow('state.jar.cells[40]');
    expect(() => game.load({ ...state, capsule: { ...state.capsule!, x: 7 } })).toThrow('state.capsule');
    expect(() => game.reset(0)).toThrow(/level/);
  });
});
