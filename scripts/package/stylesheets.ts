/** Ships the token stylesheets and their font, with a box kept for each part and game until its script arrives. */
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { nativeCss } from '../../kit/native/native.ts';
import { originals } from '../../originals/list.ts';
import type { CaseSize } from '../../originals/shared/game.ts';
import { projectRoot } from './entries.ts';
import { firstPaintBox } from './first-paint.ts';
import { firstPaintCss } from './part-boxes.ts';
import { numberPrivateProperties } from './private-properties.ts';
import { shrinkCss } from './templates.ts';
import { writeInto } from './write.ts';

/** Layered and without specificity, so that a page's rules beat it as they beat `:host`. */
async function reservedBoxes(): Promise<string> {
  const rules = originals.map(async (game) => {
    const { caseSize } = (await import(`../../originals/${game}/case-size.ts`)) as { caseSize: CaseSize };
    return `  ${shrinkCss(firstPaintBox(`dt-${game}`, caseSize))}\n`;
  });
  return `@layer {\n${(await Promise.all(rules)).join('')}}\n`;
}

export async function buildStylesheets(outDir: string): Promise<void> {
  const generated = path.join(projectRoot, 'tokens/generated');
  const finishes = readdirSync(path.join(generated, 'finishes')).map((file) => `finishes/${file}`);
  const boxes = numberPrivateProperties((await firstPaintCss()) + (await reservedBoxes()));
  for (const sheet of ['tokens.css', ...finishes]) {
    writeInto(outDir, sheet, `${readFileSync(path.join(generated, sheet), 'utf8')}\n${boxes}`);
  }
  writeInto(outDir, 'native.css', `${numberPrivateProperties(shrinkCss(nativeCss))}\n`);
  cpSync(path.join(generated, 'fonts'), path.join(outDir, 'fonts'), { recursive: true });
}
