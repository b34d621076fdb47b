/** `detent finish`: everything is read, derived and checked before anything is written. */
import path from 'node:path';
import { colorFault, readColor } from '../pipeline/color.ts';
import { tokenFileEnding } from '../pipeline/source.ts';
import { deriveFinish } from './derive.ts';
import { isSameFile, readJson, statOf, writeAll } from './disk.ts';
import { buildFinishFiles, isFinishFile } from './finish-files.ts';
import { chooseColor, type Chosen } from './import/choose.ts';
import { defaultMaterial } from './materials.ts';
import { UsageError, type FinishOptions } from './options.ts';
import { describeContrast, describeQuestion } from './report.ts';

interface Draft {
  json: unknown;
  /** Where it came from, for the report. */
  lines: string[];
}

const noteLine = (note: string): string => `          ${note}`;

function pick(
  json: unknown,
  { source, themes }: FinishOptions,
  flag: string,
  token: string | undefined,
): Chosen {
  const answer = chooseColor({ file: source, json }, { token, themes });
  if ('question' in answer) throw new Error(describeQuestion(answer, flag));
  return answer;
}

function derive(
  color: string,
  accent: string | undefined,
  { material = defaultMaterial }: FinishOptions,
  accentNotes: string[] = [],
): Draft {
  const { json, adjustments } = deriveFinish({ color, material, accent });
  const lines = [`Colour:   ${readColor(color)?.hex}`, `Material: ${material}`];
  if (accent !== undefined) lines.push(`Accent:   ${readColor(accent)?.hex}`, ...accentNotes.map(noteLine));
  lines.push(...(adjustments.length > 0 ? adjustments : ['nothing']).map((each) => `Adjusted: ${each}`));
  return { json, lines };
}

function fromColor(options: FinishOptions): Draft {
  const { source, accent, token, themes } = options;
  if (!readColor(source)) {
    const isFolder = statOf(source)?.isDirectory();
    const fault = isFolder
      ? 'is a folder; give one token file'
      : /^(#|[\w-]+\(|currentcolor$)/i.test(source)
        ? colorFault(source)
        : 'is neither a file that exists nor a CSS colour';
    throw new Error(`${JSON.stringify(source)} ${fault}.`);
  }
  if (token !== undefined || themes.length > 0)
    throw new UsageError(`--token and --theme choose from a file, and ${source} is a colour.`);
  return derive(source, accent, options);
}

function fromExport(json: unknown, options: FinishOptions): Draft {
  const { token, themes, notes, color } = pick(json, options, '--token', options.token);
  const isAccentToken = options.accent !== undefined && !readColor(options.accent);
  const accent = isAccentToken ? pick(json, options, '--accent', options.accent) : undefined;
  const draft = derive(color.hex, accent?.color.hex ?? options.accent, options, accent?.notes);
  const origin = [`Token:    ${token}`, ...notes.map(noteLine)];
  if (themes.length > 0) origin.push(`Theme:    ${themes.join(', ')}`);
  return { ...draft, lines: [...origin, ...draft.lines] };
}

function fromFinish(json: unknown, { source, material, accent, themes }: FinishOptions): Draft {
  if (material !== undefined || accent !== undefined || themes.length > 0) {
    const fault = `${source} is a finish already, so --material, --accent and --theme do not apply.`;
    throw new UsageError(`${fault} To derive a new one from it, add --token color.case-top.`);
  }
  return { json, lines: [`Finish:   ${source}, built as it is`] };
}

/** Returns the report to print. */
export async function runFinish(options: FinishOptions): Promise<string> {
  const { source, out, force } = options;
  const isFile = statOf(source)?.isDirectory() === false;
  const input = isFile ? await readJson(source) : undefined;
  const isFinish = options.token === undefined && isFinishFile(input);
  const draft = isFinish
    ? fromFinish(input, options)
    : isFile
      ? fromExport(input, options)
      : fromColor(options);

  const name = options.name ?? (isFinish ? path.basename(source).replace(tokenFileEnding, '') : undefined);
  if (name === undefined) throw new UsageError('Name the finish with --name, such as --name acme.');
  const { layer, tokens, css } = await buildFinishFiles({ name, file: source, json: draft.json });

  const tokensFile = path.join(out, `${name}.tokens.json`);
  const files = new Map([
    [tokensFile, tokens],
    [path.join(out, `${name}.css`), css],
  ]);
  // A finish built in place keeps its comments and layout.
  if (isFinish && isSameFile(source, tokensFile)) files.delete(tokensFile);
  if (isFile && [...files.keys()].some((file) => isSameFile(source, file)))
    throw new Error(
      `The finish would replace ${source}, which it is made from. Choose another --name or --out.`,
    );
  writeAll(out, files, force);

  return [
    ...draft.lines,
    ...layer.warnings.map((warning) => `Warning:  ${warning}`),
    '',
    ...describeContrast(layer.values),
    '',
    ...[...files.keys()].map((file) => `Wrote ${file}`),
    `Load ${name}.css and set data-finish="${name}".`,
  ].join('\n');
}
