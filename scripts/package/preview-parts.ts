import { readParts } from '../../stories/catalogue.ts';
import { dialects, escapeText, printMarkup } from '../../stories/copy/print-markup.ts';
import { partExample } from '../../stories/kit/shared/description.ts';
import { writeInto } from './write.ts';

/** The markup that `detent finish --preview` shows: each part's first two states, as the manual has them. */
export async function buildPreviewParts(outDir: string): Promise<void> {
  const figures = (await readParts()).map((part) => {
    const states = part.states.filter(({ behaviour }, index) => index === 0 || !behaviour).slice(0, 2);
    const examples = states.map((state) => printMarkup(partExample(part, state).markup, dialects.html));
    return `<figure><div>${examples.join('\n')}</div><figcaption>${escapeText(part.title)}</figcaption></figure>\n`;
  });
  writeInto(outDir, 'bin/preview-parts.html', figures.join(''));
}
