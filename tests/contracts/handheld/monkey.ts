import { expect, it, vi } from 'vitest';
import { nextRandom, randomBelow, randomItem } from '../../../originals/shared/engine/random.ts';
import { finishes } from '../../../tokens/index.ts';
import '../../../tokens/generated/tokens.css';
import { forgetAudio } from '../../support/audio.ts';
import { browserSettles, finish, frames, keysDown, sendKey, tapKey } from '../../support/games.ts';
import type { Subject } from './subject.ts';

const actionsPerSeed = 250;

export function monkeyContract({ id, open, stage, definition }: Subject): void {
  const controls = Object.values(definition.controls);
  const codes = [
    ...controls.flatMap(({ codes = [], letters = [] }) => [
      ...codes,
      ...letters.map((letter) => `Key${letter.toUpperCase()}`),
    ]),
    'Enter',
    'Enter',
    'Escape',
    'KeyP',
    'KeyM',
  ];

  it.each([1, 2])('throws nothing, sticks no control and loses nothing saved, from seed %i', async (seed) => {
    const source = { random: seed };
    const pick = <T>(items: readonly T[]) => randomItem(source, items);
    const logs = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
    const saved = {
      [`detent:${id}:best`]: '{"version":1,"data":{"default":99999999,"other":5}}',
      'not ours': 'kept',
    };
    for (const [key, value] of Object.entries(saved)) localStorage.setItem(key, value);

    let storageFails = false;
    const setItem = Storage.prototype.setItem;
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (this: Storage, key, value) {
      if (storageFails) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, value);
    });
    if (seed % 2 === 0) {
      vi.stubGlobal('AudioContext', undefined);
      forgetAudio();
    }

    const game = open({ sound: true });
    const { element, hooks } = game;
    const root = element.shadowRoot!;
    const [codesDown, thumbs] = [new Set<string>(), new Map<number, Element>()];
    const touch = (type: string, pointerId: number, target: Element) => {
      const { left, top, width, height } = target.getBoundingClientRect();
      const at = { clientX: left + nextRandom(source) * width, clientY: top + nextRandom(source) * height };
      const init = {
        pointerId,
        pointerType: 'touch',
        bubbles: true,
        composed: true,
        cancelable: true,
        ...at,
      };
      // A browser sends the end of a touch to the page if what it began on has gone.
      (target.isConnected ? target : document.body).dispatchEvent(new PointerEvent(type, init));
    };
    const lift = (pointerId: number, type: string) => {
      const target = thumbs.get(pointerId);
      if (thumbs.delete(pointerId) && target) touch(type, pointerId, target);
    };

    const often: (() => unknown)[] = [
      () => void tapKey(pick(codes)),
      () => {
        const code = pick(codes);
        sendKey(codesDown.delete(code) ? 'keyup' : (codesDown.add(code), 'keydown'), code);
      },
      () => {
        const pointerId = 20 + randomBelow(source, 3);
        const thumb = thumbs.get(pointerId);
        if (thumb)
          return nextRandom(source) < 0.5
            ? touch('pointermove', pointerId, thumb)
            : lift(pointerId, pick(['pointerup', 'pointercancel']));
        const wells = [...root.querySelectorAll('dt-dpad, dt-pad, dt-rim-spinner')].flatMap((pad) => [
          ...pad.shadowRoot!.querySelectorAll('[part]'),
        ]);
        const target = pick([...root.querySelectorAll('.case, dt-key, dt-tray, [part=screen] *'), ...wells]);
        thumbs.set(pointerId, target);
        touch('pointerdown', pointerId, target);
      },
      () => frames.run(0.1, 10),
    ];
    const seldom: (() => unknown)[] = [
      () =>
        game.update(
          pick([
            { sound: false },
            { sound: true },
            { motion: 'reduce' },
            { motion: 'full' },
            { seed: randomBelow(source, 9) },
            { label: 'x' },
          ]),
        ),
      () => (element.setAttribute('data-finish', pick(finishes)), browserSettles()),
      () => ((stage.style.width = `${pick([0, 90, 320, 500])}px`), browserSettles()),
      () => (root.activeElement as HTMLElement | null)?.blur(),
      () => element.focus(),
      () => (element.remove(), stage.append(element), element.focus()),
      () => void (storageFails = !storageFails),
      () => pick([hooks.start, hooks.pause, hooks.resume, hooks.hold])(),
      () => hooks.step(randomBelow(source, 90)),
      () => finish(game, randomBelow(source, 500)),
    ];

    element.focus();
    for (let action = 0; action < actionsPerSeed; action++)
      await pick(nextRandom(source) < 0.8 ? often : seldom)();

    for (const code of codesDown) sendKey('keyup', code);
    for (const pointerId of Array.from(thumbs.keys())) lift(pointerId, 'pointerup');
    await browserSettles();
    frames.run(0.1, 10);
    expect(keysDown(game)).toEqual([]);
    expect(logs.flatMap((log) => log.mock.calls)).toEqual([]);
    expect(localStorage.getItem('not ours')).toBe('kept');
    expect(JSON.parse(localStorage.getItem(`detent:${id}:best`)!).data).toMatchObject({
      default: 99999999,
      other: 5,
    });
    hooks.start();
    expect(hooks.status).toBe('playing');
  });
}
