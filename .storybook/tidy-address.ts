/**
 * Storybook adds its query after an address's hash, as in `?path=a#rows&globals=b`, and records that as a
 * second visit. The section is then lost, and Back needs two presses. It offers no hook, so this wraps `history`.
 */
import { settingsParameter } from '../stories/stage/carried-settings.ts';

export function tidied(address: URL): URL {
  const [section = '', ...strays] = address.hash.split('&');
  const keyOf = (pair: string): string | undefined => pair.split('=')[0];
  const kept = address.search
    .split('&')
    .filter((pair) => !strays.some((stray) => keyOf(stray) === keyOf(pair)));
  return new URL([...kept, ...strays].join('&') + section, address);
}

/** Storybook takes every parameter along to the next page, but what was set belongs to the page it was set on. */
function withoutSettings({ search, hash, href }: URL): URL {
  const kept = search
    .slice(1)
    .split('&')
    .filter((pair) => !pair.startsWith(`${settingsParameter}=`));
  return new URL(`?${kept.join('&')}${hash}`, href);
}

export function keepAddressTidy(): void {
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);
  const resolve = (address?: string | URL | null): URL =>
    tidied(new URL(address ?? location.href, location.href));
  history.replaceState = (state, unused, address) => replace(state, unused, resolve(address));
  history.pushState = (state, unused, address) => {
    const [from, to] = [resolve(), resolve(address)];
    if (to.searchParams.get('path') !== from.searchParams.get('path'))
      push(state, unused, withoutSettings(to));
    else (to.hash && to.hash === from.hash ? replace : push)(state, unused, to);
  };
}
