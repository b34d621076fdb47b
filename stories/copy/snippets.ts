import { draft, type Setting } from './draft.ts';
import type { Example } from './example.ts';
import { angularComponent } from './flavours/angular.ts';
import { htmlPage } from './flavours/html.ts';
import { litElement } from './flavours/lit.ts';
import { mountCall } from './flavours/mount.ts';
import { react18Component, reactComponent } from './flavours/react.ts';
import { svelteComponent } from './flavours/svelte.ts';
import { vueComponent } from './flavours/vue.ts';

export type Flavour = 'html' | 'javascript' | 'lit' | 'react' | 'react18' | 'vue' | 'svelte' | 'angular';

export interface Snippet {
  flavour: Flavour;
  label: string;
  language: 'html' | 'javascript' | 'typescript' | 'tsx';
  code: string;
}

/** The example as a whole page, a `mount` call (games only), and a component in each framework. */
export function writeSnippets(example: Example, setting: Setting): Snippet[] {
  const drafted = draft(example, setting);
  const hostless = draft(example, { facts: setting.facts, site: setting.site });
  const { mountOptions } = example;
  const snippets: [Flavour, string, Snippet['language'], string | undefined][] = [
    ['html', 'HTML', 'html', htmlPage(drafted, example, setting)],
    ['javascript', 'JavaScript', 'javascript', mountOptions && mountCall(drafted, mountOptions, setting)],
    ['lit', 'Lit', 'javascript', litElement({ ...hostless, look: drafted.look }, setting)],
    ['react', 'React', 'tsx', reactComponent(drafted, setting)],
    ['react18', 'React 18', 'tsx', react18Component(drafted, setting)],
    ['vue', 'Vue', 'html', vueComponent(drafted, setting)],
    ['svelte', 'Svelte', 'html', svelteComponent(drafted, setting)],
    ['angular', 'Angular', 'typescript', angularComponent(drafted, setting)],
  ];
  return snippets.flatMap(([flavour, label, language, code]) =>
    code ? { flavour, label, language, code: `${code}\n` } : [],
  );
}
