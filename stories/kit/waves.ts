import { h, type Markup } from '../copy/markup.ts';

const icons = {
  Sine: 'M1 10c3-9 6-9 9 0s6 9 9 0',
  Triangle: 'M1 10l4.5-6 9 12 4.5-6',
  Sawtooth: 'M1 15l9-10v10l9-10v10',
  Square: 'M1 15V5h9v10h9V5',
};

/** An oscillator's four waves, as the options of a selector. */
export const waveOptions: Markup[] = Object.entries(icons).map(([name, icon]) =>
  h('option', { value: name.toLowerCase(), 'data-icon': icon }, name),
);
