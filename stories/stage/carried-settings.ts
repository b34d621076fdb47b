/**
 * Storybook's own `args` in an address take only letters, digits and spaces, and only on a story.
 * Other text, and all that is set on a docs page, travels as JSON in a parameter of ours.
 */
import type { Args } from '@storybook/web-components-vite';

export const settingsParameter = 'set';

/** The preview sends this to the manager, which owns the address. */
export const settingsEvent = 'detent/settings';

/** Those that Storybook would drop from an address. */
export function uncarried(args: Args, initial: Args): Args {
  const isPlain = (value: unknown): boolean =>
    typeof value === 'object' && value !== null
      ? Object.values(value).every(isPlain)
      : typeof value !== 'string' || /^[\w -]*$/.test(value);
  const isChanged = (name: string): boolean => JSON.stringify(args[name]) !== JSON.stringify(initial[name]);
  return Object.fromEntries(
    Object.entries(args).filter(([name, value]) => isChanged(name) && !isPlain(value)),
  );
}

/** The parameter's text, or null for none. A setting that was cleared is written as null. */
export function printSettings(settings: Args): string | null {
  if (Object.keys(settings).length === 0) return null;
  const json = JSON.stringify(settings, (_, value: unknown) => value ?? null);
  // Storybook writes a parameter as it is, so the signs that mean something in an address are escaped here.
  const escape = (sign: string): string => `\\u00${sign.charCodeAt(0).toString(16)}`;
  return json.replace(/"(?:\\.|[^"\\])*"/g, (text) => text.replace(/[&#%+=?]/g, escape));
}

/** Anyone can write an address, so only the page's own controls are taken from it, and never a style. */
export function readSettings(search: string, pageId: string, controls: readonly string[]): Args {
  const query = new URLSearchParams(search);
  if ((query.get('id') ?? query.get('path')?.split('/').at(-1)) !== pageId) return {};
  try {
    const given = Object.entries(JSON.parse(query.get(settingsParameter) ?? '{}') as Args);
    const known = given.filter(([name]) => name !== 'style' && controls.includes(name));
    return Object.fromEntries(known.map(([name, value]) => [name, value ?? undefined]));
  } catch {
    console.warn(
      `The "${settingsParameter}" in this address is damaged, so the page starts from its own settings.`,
    );
    return {};
  }
}
