/** Rules that give each part its final box and a plain face until it is defined, built from its own styles. */
import { globSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import postcss, { type Container } from 'postcss';
import type { FirstPaint } from '../../kit/styles/first-paint.ts';
import { hostStyles } from '../../kit/styles/part.styles.ts';
import { projectRoot } from './entries.ts';
import { shrinkCss } from './templates.ts';

/** `:host` with its condition, if any, and the rest of the selector. */
const hostAndRest = /^(:host(?:\((.*?)\))?(?=$|\s|::))?\s*(.*)$/s;

/** What a selector of a shadow root becomes in the page, if it applies to anything there. */
function pageSelector(selector: string, tags: string[], { before, after }: FirstPaint): string[] {
  const [, host, condition, rest = ''] = hostAndRest.exec(selector) ?? [];
  // Without specificity of its own, so that the part's rules keep their order among themselves.
  const element = `:where(${tags.join()}):where(:not(:defined))${condition ? `:is(${condition})` : ''}`;
  if (rest === before) return [`${element}::before`];
  if (rest === after) return [`${element}::after`];
  const slotted = /^::slotted\((.*)\)$/.exec(rest);
  if (slotted) return [`${element}>:where(${slotted[1]})`];
  return host && /^(::before|::after)?$/.test(rest) ? [element + rest] : [];
}

function rewrite(container: Container, rename: (selector: string) => string[]): void {
  container.each((node) => {
    if (node.type === 'rule') {
      node.selectors = node.selectors.flatMap(rename);
      // A page's reset names `::before` and `::after` too, and could not reach the elements that they stand for.
      if (/::(before|after)$/.test(node.selector)) {
        node.walkDecls(/^(margin|padding)/, (declaration) => void (declaration.important = true));
      }
      if (!node.selector) node.remove();
    } else if (node.type === 'atrule' && /^(media|supports)$/.test(node.name)) {
      rewrite(node, rename);
      if (!node.first) node.remove();
    } else node.remove();
  });
}

function rulesFor(cssText: string, tags: string[], part: FirstPaint): string {
  const root = postcss.parse(cssText);
  rewrite(root, (selector) => pageSelector(selector, tags, part));
  return shrinkCss(root.toString());
}

async function readParts(): Promise<[tag: string, part: FirstPaint][]> {
  const files = globSync('kit/parts/*/*.first-paint.ts', { cwd: projectRoot }).sort();
  return Promise.all(
    files.map(async (file): Promise<[string, FirstPaint]> => {
      const module = (await import(pathToFileURL(path.join(projectRoot, file)).href)) as {
        firstPaint: FirstPaint;
      };
      return [`dt-${path.basename(file, '.first-paint.ts')}`, module.firstPaint];
    }),
  );
}

/** Layered, so that a page's rules beat these as they beat `:host`. */
export async function firstPaintCss(): Promise<string> {
  const parts = await readParts();
  const everyTag = parts.map(([tag]) => tag);
  const rules = parts.map(([tag, part]) => {
    const pseudoElements = [part.before && ':host::before', part.after && ':host::after'].filter(Boolean);
    const contents = pseudoElements.map((selector) => `${selector} { content: '' }`);
    return (
      rulesFor([...contents, ...part.styles, part.plain ?? ''].join('\n'), [tag], part) +
      shrinkCss(part.page?.cssText ?? '')
    );
  });
  const everyPart = `${hostStyles.cssText} :host { --_undrawn: 1 }`;
  return `@layer {\n${[rulesFor(everyPart, everyTag, { styles: [] }), ...rules].join('\n')}\n}\n`;
}
