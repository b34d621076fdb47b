/** One file, read by the syntax that its name gives. */
import { CssSyntaxError } from 'postcss';
import { isScalar, parseAllDocuments, Scalar, visit } from 'yaml';
import { checkDepth, parseJson, readText } from '../../pipeline/read.ts';
import { TokenError, tokenFileEnding } from '../../pipeline/source.ts';
import { readStylesheet, type Stylesheet } from './css.ts';

export interface TokenDocument {
  file: string;
  json?: unknown;
  stylesheet?: Stylesheet;
}

export const formatsRead =
  'Detent reads JSON, YAML, CSS custom properties and the front matter of a DESIGN.md';
const notRead = `this format is not read. ${formatsRead}`;

const yamlEnding = /\.ya?ml$/i;
export const cssEnding = /\.(p|post)?css$/i;
export const markdownEnding = /\.(md|markdown)$/i;

export function isDataFile(file: string): boolean {
  return tokenFileEnding.test(file) || yamlEnding.test(file);
}

/** Front matter is the first YAML document of its file. */
function parseYaml(text: string, file: string): unknown {
  const [document] = parseAllDocuments(text.replaceAll('\u00a0', ' '), {
    merge: true,
    uniqueKeys: false,
    logLevel: 'silent',
  });
  if (!document) return undefined;
  const fault = document.errors[0]?.message.replace(/:?\n[^]*/, '');
  if (fault) throw new TokenError(file, [`it is not valid YAML: ${fault}`]);
  // Without quotes, YAML takes `#0a7d6b` for a comment, `008194` for a number and `{color.teal}` for a map.
  visit(document, {
    Scalar(_, node) {
      const { value, comment, source = '' } = node;
      const hex = /^[\da-f]{3,8}\b/i.exec(comment ?? '');
      if (value === null && hex) node.value = `#${hex[0]}`;
      if (typeof value === 'number' && /^(0x\w\w|0x)?[\da-f]{6}$/i.test(source)) node.value = source;
    },
    Map(_, { flow, items: [only, other] }) {
      const isAlias = flow && !other && only?.value === null && isScalar(only.key);
      return isAlias ? new Scalar(`{${String(only.key)}}`) : undefined;
    },
  });
  const json: unknown = document.toJS({ maxAliasCount: 1000 });
  checkDepth(json, file);
  return json;
}

function parse(text: string, file: string): TokenDocument {
  if (cssEnding.test(file)) return { file, stylesheet: readStylesheet(text) };
  const hasFrontMatter = markdownEnding.test(file) && /^\s*---/.test(text);
  if (hasFrontMatter || yamlEnding.test(file)) return { file, json: parseYaml(text, file) };
  // A pipe, or a name such as tokens.txt, does not give a syntax.
  if (tokenFileEnding.test(file) || /^\s*([[{]|\/[/*])/.test(text))
    return { file, json: parseJson(text, file) };
  throw new Error(
    markdownEnding.test(file) ? 'it has no YAML front matter between two lines of ---' : notRead,
  );
}

export function readDocument(bytes: Uint8Array, file: string): TokenDocument {
  try {
    return parse(readText(bytes, file), file);
  } catch (error) {
    if (error instanceof CssSyntaxError)
      throw new TokenError(file, [
        `it is not valid CSS: ${error.reason} at line ${error.line}, column ${error.column}`,
      ]);
    // A script or a Sass file may start with a comment too, as JSON may.
    const isOtherFormat = /\.([cm]?[jt]sx?|s[ac]ss|less|styl|swift|kt|dart|toml|ini)$/i.test(file);
    if (isOtherFormat) throw new TokenError(file, [notRead]);
    throw error instanceof TokenError ? error : new TokenError(file, [(error as Error).message]);
  }
}
