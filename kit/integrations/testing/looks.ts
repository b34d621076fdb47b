import { finishes, volumes, type Volume } from '../../../tokens/index.ts';

export interface Look {
  /** Such as `walnut-quiet`, for a test or a picture. */
  name: string;
  finish: string;
  volume: Volume;
}

/** Each of these finishes in both volumes. Give it your own finishes. */
export function looksOf(names: readonly string[]): Look[] {
  return names.flatMap((finish) =>
    volumes.map((volume) => ({ name: `${finish}-${volume}`, finish, volume })),
  );
}

/** Detent's twelve finishes, each in both volumes. */
export const looks: readonly Look[] = /* @__PURE__ */ looksOf(finishes);

/** Puts the page, or one element, in a look. It uses nothing outside itself, so `page.evaluate` can run it. */
export function setLook(
  { finish, volume }: Pick<Look, 'finish' | 'volume'>,
  root: HTMLElement = document.documentElement,
): void {
  // An app usually names its own finish further in, where it would win.
  for (const element of [root, ...root.querySelectorAll<HTMLElement>('[data-finish]')]) {
    element.dataset.finish = finish;
    delete element.dataset.finishDark;
  }
  for (const element of [root, ...root.querySelectorAll<HTMLElement>('[data-volume]')])
    element.dataset.volume = volume;
}
