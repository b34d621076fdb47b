import type { Args, Parameters } from '@storybook/web-components-vite';
import facts from 'virtual:detent/facts';
import type { Setting } from '../copy/draft.ts';
import type { Example } from '../copy/example.ts';
import { sampler } from '../foundations/sampler.ts';
import { lookOf, type Globals } from './looks.ts';

/** The Storybook's own address, under whatever path it is served. */
export const site = new URL('.', location.href).href;

export function settingFor(globals: Globals): Setting {
  return { facts, site, ...lookOf(globals) };
}

/** What the Code and Prompt panels give: `parameters.example(args)`, or else a faceplate of parts. */
export function exampleOf(parameters: Parameters, args: Args): Example {
  const example = parameters.example as ((args: Args) => Example) | undefined;
  return example?.(args) ?? sampler;
}
