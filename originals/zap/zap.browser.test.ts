import axe from 'axe-core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { peakOf, renderCues } from '../../tests/support/audio.ts';
import { browserSettles, frames, inside, tapKey } from '../../tests/support/games.ts';
import {
  click,
  dialogOpens,
  lose,
  readEnding,
  readerHears,
  screenSays,
  useZap,
  win,
} from '../../tests/support/zap-play.ts';
import { Speaker } from '../shared/handheld/sound/speaker.ts';
import { writeCode } from './engine/code.ts';
import { createZap } from './engine/index.ts';
import type { ZapHandle, ZapOptions } from './index.ts';
import { tune } from './tune.ts';

const { stage, open, playing } = useZap();
const picture = (game: ZapHandle) =>
  inside(game, 'dt-pixel-panel').shadowRoot!.querySelector('canvas')!.toDataURL();

describe('the keyboard', () => {
  it('slides, turns both ways and drops', () => {
    const { hooks } = playing();
    const after = (code: string) => {
      tapKey(code);
      frames.run(0.05);
      const { x, y, turn } = hooks.state.capsule ?? {};
      return [x, y, turn];
    };
    expect(['ArrowLeft', 'KeyD', 'ArrowDown', 'ArrowUp', 'KeyX', 'KeyZ'].map(after)).toEqual([
      [2, 0, 0],
      [3, 0, 0],
      [3, 1, 0],
      [3, 1, 1],
      [3, 1, 2],
      [3, 1, 1],
    ]);
    after('Space');
    tapKey('KeyH');
    frames.run(0.3);
    expect(hooks.state).toMatchObject({ capsules: 1, hint: { y: expect.any(Number) } });
  });
});

describe('one thumb', () => {
  /** Positions are in cells, and each event says when it happened. */
  async function thumbOn(game: ZapHandle) {
    await browserSettles();
    const jar = inside(game, 'dt-pixel-panel');
    const cell = jar.getBoundingClientRect().width / 13;
    return (type: string, x: number, y: number, timeStamp = 0) => {
      const event = new PointerEvent(`pointer${type}`, {
        clientX: x * cell,
        clientY: y * cell,
        bubbles: true,
        composed: true,
      });
      jar.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
      frames.run(0.05);
    };
  }

  it('turns on a tap, even a shaky one', async () => {
    const game = playing();
    const touch = await thumbOn(game);
    touch('down', 5, 5);
    touch('move', 5.2, 5.2, 30);
    touch('up', 5.2, 5.2);
    expect(game.hooks.state.capsule).toMatchObject({ x: 3, turn: 1 });
  });

  it('drags cell for cell, and neither turns nor drops while the thumb rests there', async () => {
    const game = playing();
    const touch = await thumbOn(game);
    touch('down', 5, 5);
    touch('move', 8, 5, 100);
    expect(game.hooks.state.capsule?.x).toBe(6);
    touch('move', 4, 5.3, 300);
    frames.run(1, 10);
    touch('up', 4, 5.3);
    expect(game.hooks.state.capsule).toMatchObject({ x: 2, y: 0, turn: 0 });
  });

  it('drops while held, still steers, and lets the next capsule be', async () => {
    const game = playing();
    const touch = await thumbOn(game);
    touch('down', 5, 5);
    frames.run(0.2);
    expect(game.hooks.state.capsule?.y).toBe(0);
    frames.run(0.3);
    const row = game.hooks.state.capsule!.y;
    frames.run(0.25);
    expect(game.hooks.state.capsule?.y).toBe(row + 3);
    touch('move', 3, 5, 600);
    expect(game.hooks.state.capsule?.x).toBe(1);
    frames.run(2.5, 10);
    touch('move', 3, 8, 3100);
    touch('up', 3, 8);
    expect(game.hooks.state).toMatchObject({ capsules: 1, capsule: { y: 0, turn: 0 } });
  });

  it('drops one capsule straight down on a crooked flick, and only gently on a slow pull', async () => {
    const game = playing();
    const touch = await thumbOn(game);
    touch('down', 5, 2);
    for (const step of [1, 2, 3, 4, 5, 6]) touch('move', 5 + step / 2, 2 + 1.5 * step, 16 * step);
    touch('up', 8, 11);
    frames.run(0.3);
    expect(game.hooks.state.jar.cells.flatMap((cell, index) => (cell >= 8 ? index % 8 : []))).toEqual([3, 4]);

    touch('down', 5, 2);
    for (const step of [1, 2, 3]) touch('move', 5, 2 + step, 200 * step);
    expect(game.hooks.state).toMatchObject({ capsules: 1, capsule: { y: 2 } });
  });

  it('does not begin the next try with a tap meant for the last', async () => {
    const game = playing();
    const touch = await thumbOn(game);
    const tap = () => (touch('down', 5, 5), touch('up', 5, 5), game.hooks.status);
    win(game);
    expect(tap()).toBe('over');
    readEnding();
    expect(tap()).toBe('playing');
  });
});

describe('choosing', () => {
  it('changes speed and look in mid-run, from the case or the page', () => {
    const game = playing({ level: 4 });
    tapKey('KeyV');
    expect([game.hooks.status, game.hooks.state.speed]).toEqual(['playing', 'slow']);
    game.update({ speed: 'fast', look: 'space' });
    expect([game.hooks.status, game.hooks.state.speed]).toEqual(['playing', 'fast']);
    game.update({ level: 5 });
    expect([game.hooks.status, game.hooks.state.level]).toEqual(['waiting', 5]);
  });

  it('picks a level by keyboard alone', async () => {
    const game = playing({ level: 7 });
    await dialogOpens('KeyL');
    expect(game.hooks.status).toBe('paused');
    expect((await axe.run(stage)).violations.map(({ id }) => id)).toEqual([]);
    await userEvent.keyboard('{Tab}{Enter}');
    expect([game.hooks.status, game.hooks.state.level]).toEqual(['waiting', 8]);
    await userEvent.keyboard('{Enter}');
    expect(game.hooks.status).toBe('playing');
  });

  it('asks before a level or a code ends a run', async () => {
    const game = playing();
    tapKey('Space');
    frames.run(0.05);
    const chooseThree = async (answer: string) => {
      await dialogOpens('KeyL');
      await click(game, '[data-action="3"]');
      await click(game, `[data-action=${answer}]`);
      return [game.hooks.status, game.hooks.state.level];
    };
    expect(await chooseThree('stay')).toEqual(['paused', 1]);
    await dialogOpens('KeyL');
    await click(game, '[data-action=openCode]');
    await userEvent.keyboard(`${createZap({ level: 6 }).state.board}{Enter}`);
    await click(game, '[data-action=stay]');
    expect(await chooseThree('leave')).toEqual(['waiting', 3]);
  });

  it('names the control in use, unless only the words for a tap are translated', () => {
    const game = open();
    expect(screenSays(game)).toBe('The jar. Level 1. Enter to play');
    game.update({ messages: { tapToStart: 'Tapiwch i ddechrau' } });
    expect(screenSays(game)).toBe('The jar. Level 1. Tapiwch i ddechrau');
  });

  it('asks before the daily key ends a run', async () => {
    const game = playing();
    tapKey('Space');
    frames.run(0.05);
    await dialogOpens('KeyT');
    await click(game, '[data-action=stay]');
    expect(game.hooks.state).toMatchObject({ level: 1, capsules: 1 });
    await dialogOpens('KeyT');
    await click(game, '[data-action=leave]');
    expect(game.hooks.state).toMatchObject({ level: 0, capsules: 0 });
  });

  it('proves an unlisted board over several frames, and shows it only then', () => {
    const game = open({ level: 21, seed: 17 });
    expect([screenSays(game), screenSays(game)]).toEqual(Array(2).fill('The jar. Mixing...'));
    frames.run(1);
    expect([screenSays(game), game.hooks.state.board]).toEqual([
      'The jar. Level 21. Enter to play',
      'Z1-N-H-1-9PYQR',
    ]);
  });

  it.each([
    [{ level: 21, seed: 17 }, 'playing', 'The jar'],
    [{ board: writeCode({ level: 21, seed: 17, variant: 0 }) }, 'waiting', expect.stringContaining('Oops')],
  ])('lets Start wait for the proof of %o', (options, status, screen) => {
    const game = open({ speed: 'calm', ...options });
    tapKey('Enter');
    expect(game.hooks.status).toBe('waiting');
    frames.run(1);
    expect([game.hooks.status, screenSays(game)]).toEqual([status, screen]);
  });
});

describe('a slower speed', () => {
  function afterTwoLosses() {
    const game = playing({ level: 18, speed: 'medium' });
    lose(game);
    expect(screenSays(game)).not.toContain('Too fast');
    tapKey('Enter');
    lose(game);
    expect(screenSays(game)).toContain('Too fast?\nV for Slow');
    return game;
  }

  it('is offered after two losses, and taken with the Speed key', () => {
    const { hooks } = afterTwoLosses();
    tapKey('KeyV');
    expect([hooks.status, hooks.state.level, hooks.state.speed]).toEqual(['playing', 18, 'slow']);
  });

  it.each([
    [0.9, 'slow'],
    [0.4, 'medium'],
  ])('is taken only by a tap on the offer: %f of the way down gives %s', async (share, speed) => {
    const game = afterTwoLosses();
    await browserSettles();
    const jar = inside(game, 'dt-pixel-panel');
    const { x, y, height } = jar.getBoundingClientRect();
    for (const type of ['pointerdown', 'pointerup']) {
      jar.dispatchEvent(
        new PointerEvent(type, {
          clientX: x + 50,
          clientY: y + share * height,
          bubbles: true,
          composed: true,
        }),
      );
    }
    expect([game.hooks.status, game.hooks.state.speed]).toEqual(['playing', speed]);
  });
});

describe('spoken play', () => {
  it('follows the capsule on calm, and keeps quiet at any other speed', () => {
    const game = playing();
    expect(readerHears(game)).toMatch(/^\w+ and \w+, columns 4 and 5\. Column 4: .* Next: /);
    tapKey('ArrowLeft');
    expect(readerHears(game)).toContain('columns 3 and 4');
    tapKey('KeyV');
    tapKey('ArrowLeft');
    expect(readerHears(game)).toBe('Slow');
    for (let press = 0; press < 3; press++) tapKey('KeyV');
    expect(readerHears(game)).toMatch(/^Calm\. .*columns 2 and 3/);
  });

  it('says when the jar is rinsed, and how many rinses are left', () => {
    const game = playing({ level: 19, speed: 'steady' });
    while (!game.hooks.state.rinses) game.hooks.step(1, { drop: true });
    expect([readerHears(game), game.hooks.status]).toEqual(['Rinsed! Rinses left: 1', 'playing']);
  });
});

describe('sharing', () => {
  const { board } = createZap({ level: 6, seed: 3 }).state;

  it("shares a code that another game opens, and leaves the page's address alone", async () => {
    const address = location.href;
    const copy = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    const sender = playing({ board });
    await dialogOpens('KeyC');
    await click(sender, '[data-action=copy]');
    expect(copy.mock.calls).toEqual([[board]]);
    sender.destroy();

    const receiver = open();
    await dialogOpens('KeyC');
    await click(receiver, '[data-action=openCode]');
    await userEvent.keyboard('Z1-6{Enter}');
    expect(inside(receiver, 'dialog [role=alert]').textContent).toContain('Ask for it again');
    await userEvent.keyboard(`${board.slice(4).toLowerCase()}{Enter}`);
    expect([receiver.hooks.state.board, location.href]).toEqual([board, address]);
  });

  it('sends a link through the system sheet, and says when nothing works', async () => {
    const share = vi.fn().mockRejectedValueOnce(new DOMException('No', 'NotAllowedError'));
    Object.defineProperty(navigator, 'share', { value: share, configurable: true });
    onTestFinished(() => void Reflect.deleteProperty(navigator, 'share'));
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('No'));
    const game = playing({ board, shareUrl: 'https://example.com/play?lang=cy&board=old#zap' });
    await dialogOpens('KeyC');
    await click(game, '[data-action=send]');
    expect(inside(game, 'dialog [role=alert]').textContent).toContain('copy it yourself');
    await click(game, '[data-action=send]');
    expect(share.mock.lastCall?.[0].url).toBe(`https://example.com/play?lang=cy&board=${board}#zap`);
  });

  it('never shows a well-formed board that the bot cannot clear', () => {
    const game = open({ board: writeCode({ level: 21, seed: 17, variant: 0 }) });
    game.hooks.hold();
    expect([screenSays(game), screenSays(game), game.hooks.state.level].slice(1)).toEqual([
      expect.stringContaining('Ask for it again'),
      1,
    ]);
  });
});

describe('the beat', () => {
  async function picturesInABeat(options: ZapOptions) {
    const game = playing(options);
    await browserSettles();
    frames.run(0.5, 10);
    return new Set(Array.from({ length: 7 }, () => (frames.run(0.1, 10), picture(game)))).size;
  }

  it('makes the pieces hop, but not under reduced motion', async () => {
    expect(await picturesInABeat({ motion: 'full' })).toBeGreaterThan(1);
    expect(await picturesInABeat({ motion: 'reduce' })).toBe(1);
  });

  it('plays the tune at the tempo of the fall, and not in a pause', () => {
    vi.spyOn(Speaker.prototype, 'clock', 'get').mockImplementation(() => frames.now / 1000);
    const play = vi.spyOn(Speaker.prototype, 'play').mockImplementation(() => {});
    const quavers = () =>
      play.mock.calls.filter(([cue]) => tune.notes.some((note) => note.cue === cue)).length;
    const game = playing({ level: 1, speed: 'fast' });
    frames.run(3, 10);
    // 129.4 beats a minute, for 3.05 seconds and a look-ahead of 0.15: 6.9 beats.
    expect(quavers()).toBe(14);
    game.hooks.pause();
    frames.run(1, 10);
    expect(quavers()).toBe(14);
  });

  it('leaves room for the cues at the fastest tempo', async () => {
    const secondsPerBeat = 60 / 180;
    const samples = await renderCues(
      tune.notes.map(({ beat, cue }) => [beat * secondsPerBeat, cue]),
      tune.beats * secondsPerBeat,
      12_000,
    );
    const peak = peakOf(samples);
    expect(peak).toBeGreaterThan(0.05);
    expect(peak).toBeLessThan(0.3);
  });
});
