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
  awaitNextStory?(): unknown;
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
  let end: (fault: string | undefined) => void;
  page.awaitNextStory = () => (page.storyOutcome = new Promise((resolve) => (end = resolve)));
  void page.awaitNextStory();

  const faults = [
    'storyErrored',
    'storyThrewException',
    'playFunctionThrewException',
    'storyMissing',
    'configError',
  ];
  let channel: Channel | undefined;
  Object.defineProperty(page, '__STORYBOOK_ADDONS_CHANNEL__', {
    configurable: true,
    get: () => channel,
    set(given: Channel | undefined) {
      channel = given;
      for (const event of faults)
        given?.on(event, (detail) =>
          end([detail?.message, detail?.description, event].find(Boolean) as string),
        );
      given?.on('storyFinished', ({ status }) => end(status === 'success' ? undefined : 'It failed.'));
    },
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

/** Shows another story of the same file without loading the page again. */
export function changeStory(storyId: string): void {
  const page = window as StoryWindow;
  localStorage.clear();
  (document.activeElement as HTMLElement | null)?.blur();
  scrollTo(0, 0);
  page.awaitNextStory?.();
  page.__STORYBOOK_ADDONS_CHANNEL__?.emit('setCurrentStory', { storyId, viewMode: 'story' });
}

/** The part of the page that the story fills. */
export function storyBox(): Box {
  const rootsIn = (root: Document | ShadowRoot): (Document | ShadowRoot)[] => [
    root,
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? rootsIn(shadowRoot) : [])),
  ];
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
export function hideStory(isHidden: boolean): void {
  const looks = document.querySelectorAll<HTMLElement>('.stage > .looks > .look');
  const hidden = looks.length > 0 ? looks : document.querySelectorAll<HTMLElement>('#storybook-root');
  for (const { style } of hidden) style.visibility = isHidden ? 'hidden' : '';
  for (const { style } of document.querySelectorAll<HTMLElement>('.stage > .looks > .look > figcaption'))
    style.visibility = 'visible';
}
