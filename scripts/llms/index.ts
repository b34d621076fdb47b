/** The manual for coding assistants, in the form that https://llmstxt.org asks for. */
import { installLine } from '../../stories/copy/install.ts';
import { bullets, lookNotes, section } from '../../stories/copy/prompt.ts';
import type { Facts } from '../../stories/facts/facts.ts';
import { readFacts } from '../facts/read-facts.ts';
import { readPages, site } from './pages.ts';

function introduction({ version, licence }: Facts): string {
  return [
    '# Detent',
    `> Tactile, hardware-like web components built on Lit, and games made from them. Version ${version}, ${licence} licence.`,
    bullets([
      `Detent is on no public registry, so never install it by name alone. Its Storybook serves it. In a new folder run \`npm init -y\` first, and then \`${installLine(site, version)}\`.`,
      'With a bundler, import `detent/tokens.css` once, and then `detent/kit` for every part or `detent/kit/knob` for one.',
      'With no bundler, link `dist/tokens.css` and load `dist/standalone/kit.js` as a module.',
      'Text fields, selects and dialogs are the native elements: import `detent/native.css`, or link `dist/native.css`.',
      ...lookNotes,
    ]),
  ].join('\n\n');
}

/** The text of each file, by its path: the index, a page for each thing, and all the pages as one. */
export async function llmsFiles(): Promise<Record<string, string>> {
  const facts = await readFacts();
  const groups = await readPages(facts);
  const pages = Object.values(groups).flat();
  const lists = Object.entries(groups).map(([heading, listed]) =>
    section(heading, bullets(listed.map(({ title, file, summary }) => `[${title}](${file}): ${summary}`))),
  );
  const whole = section(
    'Optional',
    bullets(['[Everything](llms-full.txt): All of these pages in one file.']),
  );
  return {
    'llms.txt': `${[introduction(facts), ...lists, whole].join('\n\n')}\n`,
    'llms-full.txt': [`${introduction(facts)}\n`, ...pages.map(({ text }) => text)].join('\n'),
    ...Object.fromEntries(pages.map(({ file, text }) => [file, text])),
  };
}
