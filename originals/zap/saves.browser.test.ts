import { describe, expect, it, vi } from 'vitest';
import { frames, inside, tapKey } from '../../tests/support/games.ts';
import {
  dialogOpens,
  lose,
  readEnding,
  screenSays,
  stored,
  useZap,
  win,
} from '../../tests/support/zap-play.ts';
import { createZap } from './engine/index.ts';
import type { ZapHandle } from './index.ts';

const { open, playing } = useZap();
const bestShown = (game: ZapHandle) => (
  frames.run(0.05),
  inside(game, 'dt-digits[label=Best]').getAttribute('value')
);

it('opens all that version 0.1.0 stored, and adds to it', async () => {
  // As that version wrote them, after two levels and a daily.
  const released = {
    best: '{"version":1,"data":{"level-1":400,"level-2":900,"daily":3600}}',
    progress: '{"version":1,"data":{"level":3,"cleared":[1,2]}}',
    settings: '{"version":1,"data":{"speed":"medium","look":"garden"}}',
    sound: '{"version":1,"data":false}',
  };
  for (const [name, value] of Object.entries(released)) localStorage.setItem(`detent:zap:${name}`, value);
  const game = open({ sound: undefined });
  frames.run(0.05);
  expect(game.hooks.state).toMatchObject({ level: 3, speed: 'medium' });
  expect(inside<HTMLInputElement>(game, 'dt-switch').checked).toBe(false);
  game.update({ level: 2 });
  expect(bestShown(game)).toBe('900');
  game.update({ daily: true });
  expect([bestShown(game), screenSays(game)]).toEqual(['0', expect.stringContaining('Record 3600')]);
  await dialogOpens('KeyL');
  expect(inside(game, '[data-action="2"]').getAttribute('label')).toBe('Level 2, cleared');
  game.destroy();
  expect(Object.keys(released).map(stored)).toEqual(Object.values(released));

  const daily = playing({ daily: true });
  tapKey('KeyK');
  win(daily);
  expect(JSON.parse(stored('settings')!).data).toEqual({ speed: 'medium', look: 'ocean' });
  expect(JSON.parse(stored('best')!).data).toEqual({
    ...JSON.parse(released.best).data,
    'daily-2027-06-15': daily.hooks.state.score,
  });
});

describe('progress', () => {
  it('is saved by a win, and leads to the next level', () => {
    const game = playing();
    win(game);
    expect(stored('progress')).toBe('{"version":1,"data":{"level":2,"cleared":[1]}}');
    expect(stored('best')).toBe(`{"version":1,"data":{"level-1":${game.hooks.state.score}}}`);
    readEnding();
    tapKey('Enter');
    expect([game.hooks.state.level, open().hooks.state.level]).toEqual([2, 2]);
  });

  it("opens version 1, and keeps another tab's levels", () => {
    localStorage.setItem('detent:zap:progress', '{"version":1,"data":{"level":3,"cleared":[1,2]}}');
    localStorage.setItem('detent:zap:settings', '{"version":1,"data":{"speed":"fast","look":"ocean"}}');
    const game = playing({ speed: undefined });
    expect(game.hooks.state).toMatchObject({ level: 3, speed: 'fast' });
    localStorage.setItem('detent:zap:progress', '{"version":1,"data":{"level":10,"cleared":[1,2,9]}}');
    win(game);
    readEnding();
    tapKey('KeyK');
    expect(JSON.parse(stored('progress')!).data).toEqual({ level: 10, cleared: [1, 2, 3, 9] });
    expect(stored('settings')).toBe('{"version":1,"data":{"speed":"fast","look":"kawaii"}}');
  });

  it('goes on at steady from level 13, unless the page or the player has chosen', () => {
    localStorage.setItem('detent:zap:progress', '{"version":1,"data":{"level":12,"cleared":[]}}');
    const game = playing({ speed: undefined });
    expect(game.hooks.state.speed).toBe('slow');
    win(game);
    readEnding();
    tapKey('Enter');
    expect(game.hooks.state).toMatchObject({ level: 13, speed: 'steady' });
    const { board } = game.hooks.state;
    const speeds = [{}, { level: 13 }, { board }, { daily: true }].map(
      (each) => open(each).hooks.state.speed,
    );
    expect(speeds).toEqual(['steady', 'slow', 'slow', 'slow']);

    game.element.focus();
    const next = () => (tapKey('KeyV'), game.hooks.state.speed);
    expect([next(), next(), next(), next(), next()]).toEqual(['slow', 'medium', 'fast', 'calm', 'steady']);
    expect(open({ level: 1 }).hooks.state.speed).toBe('steady');
    next();
    expect(open().hooks.state).toMatchObject({ level: 13, speed: 'slow' });
  });

  it('is not hidden by one bad entry', () => {
    localStorage.setItem('detent:zap:progress', '{"version":1,"data":{"level":3,"cleared":[1,2,99]}}');
    win(playing());
    expect(JSON.parse(stored('progress')!).data).toEqual({ level: 4, cleared: [1, 2, 3, 99] });
  });

  it('goes on from an early level that is played again, and offers the last one again', () => {
    localStorage.setItem('detent:zap:progress', '{"version":1,"data":{"level":9,"cleared":[]}}');
    win(playing({ level: 2 }));
    expect(JSON.parse(stored('progress')!).data.level).toBe(3);
    const last = playing({ level: 30 });
    win(last);
    expect(screenSays(last)).toBe('The jar. Cleared. New best. Enter to play again');
  });

  it.each([{ seed: 5 }, { daily: true }])('is not made by %o', (options) => {
    const game = playing(options);
    win(game);
    expect([game.hooks.state.result, stored('progress')]).toEqual(['cleared', null]);
  });

  it.each([1, 25])("stays on level 20 after a friend's link to level %i", (level) => {
    const progress = '{"version":1,"data":{"level":20,"cleared":[19]}}';
    localStorage.setItem('detent:zap:progress', progress);
    const game = playing({ board: createZap({ level }).state.board });
    win(game);
    expect([game.hooks.state.result, stored('progress')]).toEqual(['cleared', progress]);
    expect(Object.keys(JSON.parse(stored('best')!).data)).toEqual([`shared-${game.hooks.state.board}`]);
    readEnding();
    tapKey('Enter');
    expect([game.hooks.state.level, open().hooks.state.level]).toEqual([20, 20]);
  });

  it('is not made by a run that was stepped by hand', () => {
    const game = playing();
    game.hooks.step(1);
    win(game);
    expect([game.hooks.state.result, stored('progress')]).toEqual(['cleared', null]);
  });

  it('says so when it cannot be saved, and goes on', () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    const game = playing();
    win(game);
    expect(inside(game, '.announcer').textContent).toMatch(/^Cleared\. Not saved\. Score \d+/);
    readEnding();
    tapKey('Enter');
    expect(game.hooks.state.level).toBe(2);
  });
});

describe('the daily', () => {
  it('keeps a result for each date, and counts the run of days', () => {
    localStorage.setItem('detent:zap:dailies', '{"version":1,"data":["2027-06-13","junk","2027-06-14"]}');
    const game = playing({ daily: true });
    win(game);
    expect(screenSays(game)).toContain('Days in a row: 3');
    expect(stored('dailies')).toBe('{"version":1,"data":["junk","2027-06-13","2027-06-14","2027-06-15"]}');
    expect(bestShown(open({ daily: true }))).toBe(String(game.hooks.state.score));

    vi.setSystemTime('2027-06-16T12:00:00Z');
    const next = open({ daily: true });
    expect([bestShown(next), screenSays(next)]).toEqual(['0', expect.stringContaining('Days in a row: 3')]);
  });

  it("is not earned by a friend's link to it", () => {
    const game = playing({ board: createZap({ daily: '2027-06-15' }).state.board });
    win(game);
    expect([game.hooks.state.result, stored('dailies')]).toEqual(['cleared', null]);
    expect(screenSays(game)).not.toContain('in a row');
  });

  it("shows and shares the new day's jar when left open past midnight UTC", async () => {
    vi.useRealTimers();
    vi.useFakeTimers({
      toFake: ['Date', 'setTimeout', 'clearTimeout'],
      now: new Date('2027-03-01T18:59-05:00'),
    });
    const game = open({ daily: true, motion: 'reduce' });
    await game.element.updateComplete;
    frames.run(0.5);
    expect([game.hooks.state.daily, frames.waiting.size]).toEqual(['2027-03-01', 0]);
    vi.advanceTimersByTime(60_000);
    expect(screenSays(game)).toContain('2027-03-02');

    // A sleeping phone runs no timers.
    vi.setSystemTime('2027-03-03T08:00:00Z');
    tapKey('KeyC');
    await game.element.updateComplete;
    const { value } = inside<HTMLInputElement>(game, 'dialog [readonly]');
    expect(value).toBe(createZap({ daily: '2027-03-03' }).state.board);
  });

  it('lets a try run past midnight, and then says that the next is a new jar', () => {
    const game = playing({ daily: true });
    vi.setSystemTime('2027-06-16T00:00:00Z');
    lose(game);
    expect([game.hooks.state.daily, screenSays(game)]).toEqual([
      '2027-06-15',
      expect.stringContaining('today’s jar'),
    ]);
    tapKey('Enter');
    expect(game.hooks.state.daily).toBe('2027-06-16');
  });
});
