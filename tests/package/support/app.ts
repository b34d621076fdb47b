/** A user's app, with the package installed beside the frameworks, and the snippets to paste into it. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { projectRoot } from '../../../scripts/package/entries.ts';
import { listExamples } from '../../../stories/catalogue.ts';
import { writeSnippets, type Flavour } from '../../../stories/copy/snippets.ts';
import { readFacts } from '../../../scripts/facts/read-facts.ts';
import { install } from './shell.ts';

const { react, vite, '@types/react': reactTypes } = manifest.devDependencies;
const frameworks = [`react@${react}`, `react-dom@${react}`, 'vue@3.5.48'];

export const bundlers = [`vite@${vite}`, '@vitejs/plugin-vue@6.1.2'];
export const typeCheckers = ['typescript@5.9.3', 'vue-tsc@3.4.4', `@types/react@${reactTypes}`];

export async function createApp(name: string, tools: string[]): Promise<string> {
  const folder = path.join(inject('scratch'), name);
  await install(folder, [inject('tarball'), ...frameworks, ...tools]);
  return folder;
}

export const facts = await readFacts();

/** Every example of the manual, with what its Code panel gives in walnut. */
export const examples = (await listExamples(facts)).map((listed) => {
  const snippets = writeSnippets(listed.example, { facts, site: 'http://localhost/', finish: 'walnut' });
  const code: Partial<Record<Flavour, string>> = Object.fromEntries(
    snippets.map((one) => [one.flavour, one.code]),
  );
  return { ...listed, code };
});

export type Pasted = (typeof examples)[number];

/** The one block of a guide that is in this language. */
export function fromGuide(language: string, page = 'frameworks'): string {
  const guide = readFileSync(path.join(projectRoot, `docs/${page}.md`), 'utf8');
  const [block, another] = guide.matchAll(new RegExp(`^\`\`\`${language}\\r?\\n([^]*?)^\`\`\``, 'gm'));
  if (!block?.[1] || another) throw new Error(`docs/${page}.md should have one ${language} block.`);
  return block[1];
}
