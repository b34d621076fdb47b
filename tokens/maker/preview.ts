/** One HTML page of every part in a finish. It holds the kit and the font, so it opens from disk with no network. */
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { volumes } from '../generated/values.ts';
import type { FinishFiles } from './finish-files.ts';

const pageStyles = `
body { margin: 0; padding: clamp(16px, 4vw, 48px); background: #e9e7e2; color: #26241f; font: 600 12px 'Barlow Semi Condensed', sans-serif }
h2 { margin: 0 0 24px; padding-bottom: 12px; border-bottom: 1px solid #0003; font-size: 28px }
h2 small { margin-left: 8px; color: #615d55; font-size: inherit }
section { margin-bottom: 56px }
section > div, figure > div { display: flex; flex-wrap: wrap; align-items: end; gap: 32px 40px }
figure { max-width: 100%; margin: 0 }
figure > div { gap: 12px }
figcaption { margin-top: 14px; color: #615d55; letter-spacing: 0.12em; text-transform: uppercase }`;

function readBuilt(file: string): Buffer {
  const root = path.dirname(createRequire(import.meta.url).resolve('detent/package.json'));
  const location = path.join(root, 'dist', file);
  if (!fs.existsSync(location))
    throw new Error('--preview needs the built package. Run "npm run build" first.');
  return fs.readFileSync(location);
}

export function previewPage(finishes: readonly FinishFiles[]): string {
  const parts = readBuilt('bin/preview-parts.html').toString();
  const base = readBuilt('finishes/aluminium.css')
    .toString()
    .replace(
      /\.\.\/(fonts\/[\w-]+\.woff2)/g,
      (_, font: string) => `data:font/woff2;base64,${readBuilt(font).toString('base64')}`,
    );
  const kit = readBuilt('standalone/kit.js')
    .toString()
    .replace(/<(\/script|!--)/gi, '\\x3c$1');
  const sections = finishes.flatMap(({ layer: { name } }) =>
    volumes.map(
      (volume) =>
        `<section data-finish="${name}" data-volume="${volume}"><h2>${name} <small>${volume}</small></h2><div>\n${parts}</div></section>`,
    ),
  );
  // With motion off, two pictures of the page are the same.
  return `<!doctype html>
<html lang="en" data-motion="reduce">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${finishes[0]?.layer.name}: a Detent finish</title>
<style>${[base, ...finishes.map(({ css }) => css), pageStyles].join('\n')}</style>
<main>${sections.join('\n')}</main>
<script type="module">${kit}</script>
</html>
`;
}
