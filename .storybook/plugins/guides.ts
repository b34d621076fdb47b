/** Makes a page of each docs/*.md file, by presenting it to Storybook as a file with one hidden story. */
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Indexer } from 'storybook/internal/types';
import type { Plugin } from 'vite';
import { guideId } from '../../stories/manual/addresses.ts';

const guideFile = /[\\/]docs[\\/][^\\/]+\.md$/;
const tags = ['autodocs', 'guide', '!dev', '!test'];
const imageLink = /(?:!\[[^\]]*\]\(|<img[^>]*\ssrc=")(?![a-z]+:|\/)([^)"\s]+)/g;

async function readGuide(file: string): Promise<{ id: string; title: string; text: string }> {
  // The decoder drops a byte-order mark.
  const text = new TextDecoder().decode(await fs.readFile(file));
  const name = path.basename(file, '.md');
  const heading = /^# +(.+)/m.exec(text)?.[1] ?? name;
  return {
    id: guideId(name),
    title: `Guides/${heading.replaceAll('`', '').replaceAll('/', ' ').trim()}`,
    text,
  };
}

export const guideIndexer: Indexer = {
  test: guideFile,
  async createIndex(file) {
    const { id, title } = await readGuide(file);
    return [{ type: 'story', importPath: file, exportName: 'Page', metaId: id, title, tags }];
  },
};

export function guidesAsStories(root: string): Plugin {
  return {
    name: 'detent:guides',
    enforce: 'pre',
    async load(file) {
      if (!guideFile.test(file) || file.includes('node_modules')) return undefined;
      const { id, title, text } = await readGuide(file);
      const linked = [...new Set([...text.matchAll(imageLink)].map(([, link = '']) => link))];
      const found = await Promise.all(linked.map((link) => this.resolve(`./${link}`, file)));
      const images = linked.filter((_, index) => found[index]);
      const quote = JSON.stringify;
      return [
        `import { guideStory } from ${quote(path.join(root, 'stories/manual/guide.ts'))};`,
        ...images.map((link, index) => `import image${index} from ${quote(`./${link}`)};`),
        `const images = { ${images.map((link, index) => `${quote(link)}: image${index}`).join(', ')} };`,
        `export default ${quote({ id, title, tags })};`,
        `export const Page = guideStory(${quote(text)}, images);`,
      ].join('\n');
    },
  };
}
