/** What the camera runs inside a story's page. Each function is sent as text, so each stands alone. */

interface Channel {
  on(event: string, listener: (detail: Record<string, unknown>) => void): void;
  once(event: string, listener: (detail: Record<string, unknown>) => void): void;
  emit(event: string, detail: object): void;
}

interface StoryWindow {
  __STORYBOOK_ADDONS_CHANNEL__?: Channel;
  __STORYBOOK_PREVIEW__?: { currentRender?: { story?: { parameters: { chromatic?: StoryMedia } } } };
  /** Resolves with nothing once the story has rendered and played, or with what went wrong. */
  storyOutcome?: Promise<string | undefined>;
}

/** A story asks for these as Chromatic reads them, so that both reviews see the same thing. */
export interface StoryMedia {
  prefersReducedMotion?: 'reduce' | 'no-preference';
  forcedColors?: 'active' | 'none';
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Runs before any of the page's scripts. */
export function watchStory(): void {
  const page = window as StoryWindow;
  page.storyOutcome = new Promise((resolve) => {
    let channel: Channel | undefined;
    Object.defineProperty(page, '__STORYBOOK_ADDONS_CHANNEL__', {
      configurable: true,
      get: () => channel,
      set(given: Channel | undefined) {
        channel = given;
        for (const event of [
          'storyErrored',
          'storyThrewException',
          'playFunctionThrewException',
          'storyMissing',
          'configError',
        ]) {
          given?.on(event, (detail) =>
            resolve([detail?.message, detail?.description, event].find(Boolean) as string),
          );
        }
        given?.on('storyFinished', ({ status }) => resolve(status === 'success' ? undefined : 'It failed.'));
      },
    });
  });
}

export async function awaitStory(): Promise<{ fault?: string; media?: StoryMedia }> {
  const page = window as StoryWindow;
  const fault = await page.storyOutcome;
  return { fault, media: page.__STORYBOOK_PREVIEW__?.currentRender?.story?.parameters.chromatic };
}

/** Rejects if the story fails in that look, where a picture would show only Storybook's error page. */
export function changeLook(globals: object): Promise<void> {
  const channel = (window as StoryWindow).__STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((resolve, reject) => {
    channel?.once('storyFinished', ({ status }) => {
      if (status === 'success') resolve();
      else reject(new Error(`It failed in the look ${Object.values(globals).join(', ')}.`));
    });
    channel?.emit('updateGlobals', { globals });
  });
}

/** Ends every animation, waits for canvases to follow, and returns the part of the page that the story fills. */
export async function settle(): Promise<Box> {
  const rootsIn = (root: Document | ShadowRoot): (Document | ShadowRoot)[] => [
    root,
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? rootsIn(shadowRoot) : [])),
  ];
  const endAnimations = (): number => {
    const running = rootsIn(document).flatMap((root) => root.getAnimations());
    for (const animation of running) {
      if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
      else animation.finish();
    }
    return running.length;
  };
  // One transition can start another, as an inherited colour does.
  for (let round = 0; round === 0 || (round < 5 && endAnimations() > 0); round++) {
    endAnimations();
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  const stage = document.querySelectorAll('.stage > .looks > .look');
  const hasDialog = rootsIn(document).some((root) => root.querySelector('dialog[open]'));
  if (stage.length === 0 || hasDialog) return { x: 0, y: 0, width: scrollWidth, height: scrollHeight };

  const shadowRoom = 32;
  const boxes = [...stage].map((look) => look.getBoundingClientRect());
  const from = (edge: 'left' | 'top'): number =>
    Math.max(0, Math.floor(Math.min(...boxes.map((box) => box[edge]))) - shadowRoom);
  const to = (edge: 'right' | 'bottom'): number =>
    Math.ceil(Math.max(...boxes.map((box) => box[edge]))) + shadowRoom;
  const [x, y] = [from('left'), from('top')];
  return {
    x,
    y,
    width: Math.min(to('right'), scrollWidth) - x,
    height: Math.min(to('bottom'), scrollHeight) - y,
  };
}

/** Leaves only the stage and its captions, to compare with: a story that looks the same without itself is blank. */
export function hideStory(): void {
  const looks = document.querySelectorAll<HTMLElement>('.stage > .looks > .look');
  const hidden = looks.length > 0 ? looks : document.querySelectorAll<HTMLElement>('#storybook-root');
  for (const { style } of hidden) style.visibility = 'hidden';
  for (const { style } of document.querySelectorAll<HTMLElement>('.stage > .looks > .look > figcaption'))
    style.visibility = 'visible';
}
