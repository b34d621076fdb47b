/** Shrinks Lit templates and sprite pictures. To a user's bundler they are strings, so it would ship them as they are. */
import type { Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';
import { applyEdits, type Edit } from './edits.ts';

/** Stands for each `${}` while a template is handled as one text. A private-use character, so nothing else is it. */
const hole = '\ue000';

const cssString = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|url\([^"')]*\)/;
const cssGap = /(?:\s|\/\*[^]*?\*\/)+/;
const cssStringOrGap = new RegExp(`(${cssString.source})|${cssGap.source}`, 'g');

const plainAttributeSelector = /\[([\w-]+[~|^$*]?=)(['"])([a-z][\w-]*)\2\]/;
const cssPadding = new RegExp(
  `${plainAttributeSelector.source}|(${cssString.source})|;(?=\\})|(?<=[ ,:(]-?)0(?=\\.\\d)`,
  'g',
);

const clearColour = new RegExp(`(${cssString.source})|(?<=^|[ ,:(])transparent(?![\\w-])`, 'g');

/** A `*` before a number, a bracket, a function or a hole is a product, and not the selector. */
const product = new RegExp(`(${cssString.source})| \\* (?=-?\\.?\\d|[a-z]*\\(|${hole})`, 'g');

/** No selector starts with a number or a function, so such a gap is in a value, where a bracket is gap enough. */
const gapAfterBracket = new RegExp(`(${cssString.source})|(?<=\\)) (?=\\.?\\d|[a-z][a-z-]*\\()`, 'g');

/** `(forced-colors)` means the same, since its only other value is `none`. */
const forcedColours = new RegExp(`(${cssString.source})|(?<=\\(forced-colors):active`, 'g');

/** A hole that stands where a declaration would, and has one after it, is itself whole declarations. */
const gapAfterDeclarations = new RegExp(
  `(${cssString.source})|(?<=(?:^|[{;])${hole}) (?=[\\w-]+:[^{};]*[;}])`,
  'g',
);

/** White space matters around `+` and `-`, and before `:` or `(`. */
function dropCssGaps(text: string): string {
  return text.replace(cssStringOrGap, (gap: string, string: string | undefined, at: number) => {
    if (string) return string;
    if (gap.includes(hole)) return gap;
    const [before = '{', after = '}'] = [text[at - 1], text[at + gap.length]];
    // `--name: ;` is how a custom property is emptied.
    if (before === ':' && after === ';') return ' ';
    return '{};:,(>/'.includes(before) || '{};,)>/!'.includes(after) ? '' : ' ';
  });
}

/** Drops comments, white space, last semicolons, leading zeros, and quotes round a plain word in a selector. Shortens a few spellings. */
export function shrinkCss(text: string): string {
  return dropCssGaps(text)
    .replace(cssPadding, (_, name?: string, _quote?, word?: string, string?: string) =>
      name ? `[${name}${word}]` : (string ?? ''),
    )
    .replace(gapAfterDeclarations, (_, string?: string) => string ?? '')
    .replace(gapAfterBracket, (_, string?: string) => string ?? '')
    .replace(forcedColours, (_, string?: string) => string ?? '')
    .replace(product, (_, string?: string) => string ?? '*')
    .replace(clearColour, (_, string?: string) => string ?? '#0000');
}

function shrinkTag(tag: string): string {
  return tag
    .replace(/("[^"]*"|'[^']*')|\s+(>)?/g, (_, value?: string, end?: string) => value ?? end ?? ' ')
    .replace(/"([\w-]+)"(?=[ >])|"[^"]*"|'[^']*'/g, (value, word?: string) => word ?? value);
}

const endsInDivTag = /<\/?div(?=[\s>])(?:"[^"]*"|'[^']*'|[^>"'])*>$/;
const startsWithDivTag = /^<\/?div[\s>]/;

/**
 * Drops comments, indentation, and quotes round a plain word.
 * A line break may be a space, so it stays as one, except beside a `div`, which no style makes inline.
 */
export function shrinkMarkup(text: string): string {
  if (/<(pre|script|style)\b|<textarea[^>]*>(?!<)/i.test(text)) return text;
  return text
    .replace(/<!--[^]*?-->/g, (comment) => (comment.includes(hole) ? comment : ''))
    .replace(
      /(<\/?[a-z](?:"[^"]*"|'[^']*'|[^>])*>)|[ \t]*\n[ \t\n]*/g,
      (gap: string, tag: string | undefined, at: number, all: string) => {
        if (tag) return shrinkTag(tag);
        const isBesideDiv =
          endsInDivTag.test(all.slice(0, at)) || startsWithDivTag.test(all.slice(at + gap.length));
        return isBesideDiv ? '' : ' ';
      },
    );
}

/** Drops the indentation of sprite pictures: untagged templates of nothing but rows, with no space in any row. */
export function shrinkPictures(code: string): string {
  return code.replace(/(?<=[( ])`(?:\r?\n +[\w.#=^]+)+(?:\r?\n *)?`/g, (picture) =>
    picture.replace(/\r?\n */g, '\n'),
  );
}

/** Only for the games' screens and levels, where white space in a picture just parts its rows. */
export function shrinkSprites(): Plugin {
  return {
    name: 'detent:shrink-sprites',
    transform: {
      filter: { id: /originals[\\/][^\\/]+[\\/](screen[\\/].*|engine[\\/]levels)\.ts$/ },
      handler: shrinkPictures,
    },
  };
}

const shrinkers = new Map([
  ['css', shrinkCss],
  ['html', shrinkMarkup],
  ['svg', shrinkMarkup],
]);

export function shrinkTemplates(): Plugin {
  return {
    name: 'detent:shrink-templates',
    transform: {
      filter: { id: /\.ts$/, code: /\b(css|html|svg)`/ },
      handler(source) {
        const code = source.replaceAll('\r\n', '\n');
        const edits: Edit[] = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi: { quasis } }) {
            const shrink = tag.type === 'Identifier' && shrinkers.get(tag.name);
            if (!shrink) return;
            const texts = shrink(quasis.map(({ value }) => value.raw).join(hole)).split(hole);
            // In TypeScript's tree, a piece's range takes in the backtick or brace that opens it.
            quasis.forEach(({ start, value }, index) =>
              edits.push({ start: start + 1, end: start + 1 + value.raw.length, text: texts[index] ?? '' }),
            );
          },
        }).visit(this.parse(code, { lang: 'ts' }));
        return applyEdits(code, edits);
      },
    },
  };
}
