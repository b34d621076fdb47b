/** One file, read by the syntax that its name gives. */
import type { CssSyntaxError } from 'postcss';
import { isScalar, parseAllDocuments, Scalar, visit } from 'yaml';
import { checkDepth, parseJson, readText } from '../../pipeline/read.ts';
import { TokenError } from '../../pipeline/source.ts';
import { readStylesheet } from './css.ts';

export type TokenDocument = { file: string; json?: unknown } & Partial<ReturnType<typeof readStylesheet>>;

export const dataEnding = /\.(json[c5]?|tokens|ya?ml)$/i;
export const cssEnding = /\.(p|post)?css$/i;
/** A script or a Sass file may start with a comment too, as JSON may. */
const codeEnding = /\.([cm]?[jt]sx?|s[ac]ss|less|styl|swift|kt|dart|toml|ini)$/i;
export const formatsRead =
  'Detent reads JSON, YAML, CSS custom properties and the front matter of a DESIGN.md';

/** Front matter is the first YAML document of its file. */
function parseYaml(text: string, file: string): unknown {
  const options = { merge: true, uniqueKeys: false, logLevel: 'silent' } as const;
  const [document] = parseAllDocuments(text.replaceAll('\u00a0', ' '), options);
  const fault = document?.errors[0]?.message.replace(/:?\n[^]*/, '');
  if (fault) throw new Error(`it is not valid YAML: ${fault}`);
  // Without quotes, YAML takes `#0a7d6b` for a comment, `008194` for a number and `{color.teal}` for a map.
  visit(document ?? null, {
    Scalar(_, node) {
      const { value, comment, source = '' } = node;
      const hex = /^[\da-f]{3,8}\b/i.exec(comment ?? '');
      if (value === null && hex) node.value = `#${hex[0]}`;
      if (typeof value === 'number' && /^(0x\w\w|0x)?[\da-f]{6}$/i.test(source)) node.value = source;
    },
    Map: (_, { flow, items: [only, other] }) =>
      flow && !other && only?.value === null && isScalar(only.key)
        ? new Scalar(`{${String(only.key)}}`)
        : undefined,
  });
  return checkDepth(document?.toJS({ maxAliasCount: 1000 }), file);
}

function parse(text: string, file: string): TokenDocument {
  // A pipe, or a name such as tokens.txt, does not give a syntax.
  const isLikeJson = /^\s*([[{]|\/[/*])/.test(text);
  if (cssEnding.test(file)) return { file, ...readStylesheet(text, file) };
  if (/\.ya?ml$/i.test(file) || /^\s*---/.test(text)) return { file, json: parseYaml(text, file) };
  if (dataEnding.test(file) || isLikeJson) return { file, json: parseJson(text, file) };
  if (/\.(md|markdown)$/i.test(file)) throw new Error('it has no YAML front matter between two lines of ---');
  throw new Error(`this format is not read. ${formatsRead}`);
}

export function readDocument(bytes: Uint8Array, file: string): TokenDocument {
  try {
    return parse(readText(bytes, file), file);
  } catch (error) {
    if (codeEnding.test(file)) throw new TokenError(file, [`this format is not read. ${formatsRead}`]);
    if (error instanceof TokenError) throw error;
    const { message, reason, line, column } = error as CssSyntaxError;
    const fault = reason ? `it is not valid CSS: ${reason} at line ${line}, column ${column}` : message;
    throw new TokenError(file, [fault]);
  }
}
