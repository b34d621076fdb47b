import { vi } from 'vitest';

/** Counts what has been started and not stopped: page listeners, timers, observers and connected audio nodes. */
export function watchForLeaks(): () => Record<string, number> {
  const listeners: { target: unknown; type: string; listener: unknown }[] = [];
  const [timers, observers, audioNodes] = [new Set<unknown>(), new Set<unknown>(), new Set<unknown>()];

  function after(
    owner: object,
    method: string,
    note: (self: unknown, args: unknown[], result: unknown) => unknown,
  ) {
    const original = Reflect.get(owner, method) as (...args: unknown[]) => unknown;
    vi.spyOn(owner as Record<string, typeof original>, method).mockImplementation(function (
      this: unknown,
      ...args
    ) {
      const result = original.apply(this ?? window, args);
      note(this ?? window, args, result);
      return result;
    });
  }
  const forget = (target: unknown, type: unknown, listener: unknown) => {
    const at = listeners.findIndex(
      (each) => each.target === target && each.type === type && each.listener === listener,
    );
    if (at !== -1) listeners.splice(at, 1);
  };

  after(EventTarget.prototype, 'addEventListener', (target, [type, listener, options]) => {
    if (target !== window && target !== document && !(target instanceof MediaQueryList)) return;
    listeners.push({ target, type: String(type), listener });
    (options as AddEventListenerOptions | undefined)?.signal?.addEventListener('abort', () =>
      forget(target, type, listener),
    );
  });
  after(EventTarget.prototype, 'removeEventListener', (target, [type, listener]) =>
    forget(target, type, listener),
  );
  for (const kind of ['Interval', 'Timeout']) {
    after(window, `set${kind}`, (_, __, id) => timers.add(id));
    after(window, `clear${kind}`, (_, [id]) => timers.delete(id));
  }
  for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    after(prototype, 'observe', (observer) => observers.add(observer));
    after(prototype, 'disconnect', (observer) => observers.delete(observer));
  }
  after(AudioNode.prototype, 'connect', (node) => audioNodes.add(node));
  after(AudioNode.prototype, 'disconnect', (node) => audioNodes.delete(node));

  return () => ({
    listeners: listeners.length,
    timers: timers.size,
    observers: observers.size,
    audioNodes: audioNodes.size,
  });
}
