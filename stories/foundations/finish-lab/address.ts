/** Keeps the Lab's settings in the address, so that a reload or a link brings them back. Files stay out of it. */
import { finishes } from '../../../tokens/index.ts';
import { isMaterial } from '../../../tokens/maker/materials.ts';
import type { Settings } from './trial.ts';

export const initialSettings: Settings = {
  name: 'acme',
  color: '#0a7d6c',
  material: 'enamel',
  from: '',
  accent: '',
  dark: false,
  token: '',
  themes: [],
};

const kept = ['name', 'color', 'material', 'from', 'accent', 'dark'] as const;

/** Storybook's own window has the address that the visitor sees. Embedded in another site, there is only the frame's. */
const shown = (): Window => (window.frameElement ? window.parent : window);

/** Storybook writes the query again without its escapes, which would turn a colour's `#` into a hash. */
const encode = (value: string | boolean): string =>
  encodeURIComponent(value).replace(/[%~]/g, (mark) => (mark === '%' ? '~' : '~7E'));

export function settingsFromAddress(): Settings {
  const query = new URLSearchParams(shown().location.search.replaceAll('~', '%'));
  const text = (key: Exclude<(typeof kept)[number], 'dark'>): string =>
    query.get(`lab-${key}`) ?? initialSettings[key];
  const material = text('material');
  return {
    ...initialSettings,
    name: text('name'),
    color: text('color'),
    accent: text('accent'),
    material: isMaterial(material) ? material : initialSettings.material,
    from: finishes.find((finish) => finish === text('from')) ?? '',
    dark: query.get('lab-dark') === 'true',
  };
}

export function keepInAddress(settings: Settings): void {
  const { location, history } = shown();
  // Storybook reads `path=/docs/…` as it is written, so the other parameters are left as they are.
  const others = location.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !pair.startsWith('lab-'));
  const own = kept
    .filter((key) => settings[key] !== initialSettings[key])
    .map((key) => `lab-${key}=${encode(settings[key])}`);
  history.replaceState(history.state, '', `?${[...others, ...own].join('&')}${location.hash}`);
}
