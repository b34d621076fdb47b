/**
 * Storybook adds its query after an address's hash, as in `?path=a#rows&globals=b`, and records that as a
 * second visit. The section is then lost, and Back needs two presses. It offers no hook, so this wraps `history`.
 */

export function tidied(address: URL): URL {
  const [section = '', ...strays] = address.hash.split('&');
  const keyOf = (pair: string): string | undefined => pair.split('=')[0];
  const kept = address.search
    .split('&')
    .filter((pair) => !strays.some((stray) => keyOf(stray) === keyOf(pair)));
  return new URL([...kept, ...strays].join('&') + section, address);
}

function isSamePlace(one: URL, other: URL): boolean {
  return one.hash === other.hash && one.searchParams.get('path') === other.searchParams.get('path');
}

export function keepAddressTidy(): void {
  const push = history.pushState.bind(history);
  const replace = history.replaceState.bind(history);
  const resolve = (address?: string | URL | null): URL =>
    tidied(new URL(address ?? location.href, location.href));
  history.replaceState = (state, unused, address) => replace(state, unused, resolve(address));
  history.pushState = (state, unused, address) => {
    const to = resolve(address);
    (to.hash && isSamePlace(to, resolve()) ? replace : push)(state, unused, to);
  };
}
