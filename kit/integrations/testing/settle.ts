export interface SettleOptions {
  /** Whether to turn motion off and hold the games. Pass `false` if the page does that itself. */
  freeze?: boolean;
  /** In milliseconds. The default is 30,000. */
  timeout?: number;
}

interface Part extends HTMLElement {
  updateComplete?: Promise<unknown>;
  seed?: number;
  hooks?: { status: string; hold(): void };
}

/**
 * Resolves when fonts, parts, needles, canvases and games are still, and will look the same in the next run.
 * It uses nothing outside itself, so `page.evaluate` can run it.
 */
export async function settle({ freeze = true, timeout = 30_000 }: SettleOptions = {}): Promise<void> {
  const deadline = performance.now() + timeout;
  const held = new Set<Part>();
  const elementsIn = (root: ParentNode): Part[] =>
    [...root.querySelectorAll<Part>('*')].flatMap((element) =>
      element.shadowRoot ? [element, ...elementsIn(element.shadowRoot)] : element,
    );

  /** A demo has run for as long as the page took to load, so it starts again. Only a new seed restarts it. */
  async function holdGame(game: Part): Promise<void> {
    held.add(game);
    game.hooks?.hold();
    if (game.hooks?.status !== 'waiting') return;
    const seed = game.seed ?? 7;
    for (const next of [seed === 0 ? 1 : 0, seed]) {
      game.seed = next;
      await game.updateComplete;
    }
    game.hooks.hold();
  }

  /** Returns the elements that were still animating. One transition can start another. */
  function endAnimations(elements: Part[]): Element[] {
    const roots = [document, ...elements.flatMap(({ shadowRoot }) => shadowRoot ?? [])];
    return roots.flatMap((root) =>
      root.getAnimations().flatMap((animation) => {
        if (animation.playState !== 'running' || animation.timeline !== document.timeline) return [];
        if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
        else animation.finish();
        return 'host' in root ? root.host : ((animation.effect as KeyframeEffect).target ?? []);
      }),
    );
  }

  const restless = new Set<Element>();
  // A swinging needle, and any part that renders, changes its shadow root.
  const observer = new MutationObserver((records) => {
    for (const { target } of records) restless.add((target.getRootNode() as ShadowRoot).host ?? target);
  });
  try {
    for (;;) {
      const elements = elementsIn(document);
      const parts = elements.filter((element) => element.localName.startsWith('dt-') || element.hooks?.hold);
      // First, since Chromium may keep a layer for an animation that loses its duration before it has begun.
      endAnimations(elements);
      if (freeze) {
        const moving = elements.filter((element) => element.hasAttribute('data-motion'));
        for (const { style } of [document.documentElement, ...moving]) style.setProperty('--dt-motion', '0');
        for (const game of parts.filter((part) => part.hooks && !held.has(part))) await holdGame(game);
      }
      await Promise.all(parts.map(({ updateComplete }) => Promise.resolve(updateComplete)));
      endAnimations(elements);
      await document.fonts.ready;

      restless.clear();
      const changes = { subtree: true, childList: true, attributes: true, characterData: true };
      for (const { shadowRoot } of parts) if (shadowRoot) observer.observe(shadowRoot, changes);
      // A canvas follows a change within two frames. A needle stands still for a few at the end of each swing.
      const quietFrames = !freeze && parts.some(({ localName }) => localName === 'dt-meter') ? 16 : 2;
      for (let frame = 0; frame < quietFrames; frame++) await new Promise(requestAnimationFrame);
      const now = elementsIn(document);
      const known = new Set(elements);
      for (const element of endAnimations(now)) restless.add(element);
      for (const part of now.filter(({ localName }) => localName.startsWith('dt-'))) {
        const isUnheld = freeze && part.hooks !== undefined && !held.has(part);
        if (!part.matches(':defined') || !known.has(part) || isUnheld) restless.add(part);
      }
      if (restless.size === 0 && document.fonts.status === 'loaded') return;
      if (performance.now() < deadline) continue;

      const faults = [...restless].map(
        (element) =>
          `<${element.localName}> ${element.matches(':defined') ? 'keeps changing' : 'is not defined'}`,
      );
      throw new Error(
        `The page did not settle in ${timeout} ms: ${[...new Set(faults)].join(', ') || 'a font is loading'}.`,
      );
    }
  } finally {
    observer.disconnect();
  }
}
