import { objectProperties, type Draft, type Setting } from '../draft.ts';
import type { Example } from '../example.ts';
import { locateFiles } from '../install.ts';
import { dialects, escapeText, printMarkup } from '../print-markup.ts';
import { indent, printValue } from '../print-value.ts';
import { lines, paragraphs } from './pieces.ts';

/** A whole page that needs no bundler. */
export function htmlPage(drafted: Draft, { subject, anyAddress }: Example, setting: Setting): string {
  const { markup, stylesheets, entries, css, script } = drafted;
  const { folder: found, note } = locateFiles(
    setting.files ?? 'installed',
    setting.site,
    setting.facts.version,
  );
  const folder = anyAddress ? found.replace(/^\./, '') : found;
  const files = new Set(entries.map((entry) => /^detent\/originals\/(.+)/.exec(entry)?.[1] ?? 'kit'));
  const { class: rootClass } = markup.attributes;
  const rootSelector = typeof rootClass === 'string' ? `.${rootClass}` : markup.tag;
  const code = paragraphs(
    ...objectProperties(markup).map(
      ({ tag, name, value }) => `document.querySelector('${tag}').${name} = ${printValue(value)};`,
    ),
    // With no bundler, what a script imports from a game comes from its standalone file.
    script?.javascript.replace(
      /'detent\/originals\/([^']+)'/g,
      (_, game) => `'${folder}/standalone/${game}.js'`,
    ),
    script && `${script.name}(document.querySelector('${rootSelector}'));`,
  );
  const head = lines(
    '<meta charset="utf-8" />',
    '<meta name="viewport" content="width=device-width, initial-scale=1" />',
    `<title>${escapeText(subject.title)}</title>`,
    `<!-- ${note.replaceAll('\n', '\n     ')} -->`,
    ...stylesheets.map((sheet) => `<link rel="stylesheet" href="${folder}/${sheet}" />`),
    ...[...files].map((file) => `<script type="module" src="${folder}/standalone/${file}.js"></script>`),
    css && `<style>\n${indent(css)}\n</style>`,
  );
  const body = lines(
    printMarkup(markup, dialects.html),
    code && `<script type="module">\n${indent(code)}\n</script>`,
  );
  const page = lines('<head>', indent(head), '</head>', '<body>', indent(body), '</body>');
  return lines('<!doctype html>', '<html lang="en">', indent(page), '</html>');
}
