/** `detent finish`: everything is read, derived and checked before anything is written. */
import path from 'node:path';
import { colorFault, readColor } from '../pipeline/color.ts';
import { tokenFileEnding } from '../pipeline/source.ts';
import { disk, isSameFile, statOf, writeAll } from './disk.ts';
import { isFinishFile } from './finish-files.ts';
import type { Chosen } from './import/choose.ts';
import { chooseFrom, openFile, openFolder, type OpenSource } from './import/open.ts';
import { attributesFor, makeFinish, type Order } from './make.ts';
import { defaultMaterial } from './materials.ts';
import { UsageError, type FinishOptions } from './options.ts';
import { previewPage } from './preview.ts';
import { describeContrast, describeQuestion } from './report.ts';

interface Draft extends Pick<Order, 'color' | 'accent' | 'finish'> {
  /** Where it came from, for the report. */
  lines?: string[];
  accentNotes?: string[];
  /** The files that were read. */
  files?: string[];
}

const noteLine = (note: string): string => `          ${note}`;

function fromColor({ source, accent, token, themes }: FinishOptions): Draft {
  if (source !== undefined && !readColor(source)) {
    const isColorLike = /^(#|[\w-]+\(|currentcolor$)/i.test(source);
    const fault = isColorLike ? colorFault(source) : 'is neither a file that exists nor a CSS colour';
    throw new Error(`${JSON.stringify(source)} ${fault}.`);
  }
  if (token !== undefined || themes.length > 0)
    throw new UsageError(
      `--token and --theme choose from a file, and ${source ? `${source} is a colour` : 'none is given'}.`,
    );
  return { color: source, accent };
}

async function fromTokens(opened: OpenSource, options: FinishOptions): Promise<Draft> {
  const pick = async (flag: string, token?: string): Promise<Chosen & { source: OpenSource }> => {
    const { answer, source } = await chooseFrom(opened, { token, themes: options.themes });
    if ('question' in answer) throw new Error(describeQuestion(answer, flag));
    return { ...answer, source };
  };
  const { token, themes, notes, color, source } = await pick('--token', options.token);
  const isAccentToken = options.accent !== undefined && !readColor(options.accent);
  const accent = isAccentToken ? await pick('--accent', options.accent) : undefined;
  const lines = [`Token:    ${token}`, ...notes.map(noteLine)];
  if (themes.length > 0) lines.push(`Theme:    ${themes.join(', ')}`);
  if (source.files.length > 1) lines.push(`Set:      ${source.name}, ${source.files.length} files`);
  return {
    color: color.hex,
    accent: accent?.color.hex ?? options.accent,
    accentNotes: accent?.notes,
    lines,
    files: source.files,
  };
}

function fromFinish(
  { name: file, json }: OpenSource,
  { from, material, accent, themes }: FinishOptions,
): Draft {
  if ((from ?? material ?? accent) !== undefined || themes.length > 0) {
    const fault = `${file} is a finish already, so --from, --material, --accent and --theme do not apply.`;
    throw new UsageError(`${fault} To derive a new one from it, add --token color.case-top.`);
  }
  return { finish: { file, json }, lines: [`Finish:   ${file}, built as it is`], files: [file] };
}

async function draftOf(options: FinishOptions): Promise<Draft> {
  const { source = '' } = options;
  const stats = statOf(source);
  // A folder that happens to be called "teal" does not hide the colour.
  if (!stats || (stats.isDirectory() && readColor(source))) return fromColor(options);
  const opened = await (stats.isDirectory() ? openFolder : openFile)(disk, source);
  const isFinish = options.token === undefined && isFinishFile(opened.json);
  return isFinish ? fromFinish(opened, options) : fromTokens(opened, options);
}

function describeRecipe(
  { color, accent, accentNotes = [] }: Draft,
  options: FinishOptions,
  adjustments: string[],
): string[] {
  return [
    ...(color === undefined ? [] : [`Colour:   ${readColor(color)?.hex}`]),
    options.from ? `From:     ${options.from}` : `Material: ${options.material ?? defaultMaterial}`,
    ...(accent === undefined ? [] : [`Accent:   ${readColor(accent)?.hex}`, ...accentNotes.map(noteLine)]),
    ...(adjustments.length > 0 ? adjustments : ['nothing']).map((each) => `Adjusted: ${each}`),
  ];
}

/** Returns the report to print. */
export async function runFinish(options: FinishOptions): Promise<string> {
  const { out, force } = options;
  const draft = await draftOf(options);
  const name =
    options.name ?? (draft.finish && path.basename(draft.finish.file).replace(tokenFileEnding, ''));
  if (name === undefined) throw new UsageError('Name the finish with --name, such as --name acme.');
  const made = await makeFinish({ ...options, ...draft, name });

  const texts = made.finishes.flatMap(({ files }) => [...files]);
  if (options.preview) texts.push([`${name}.html`, previewPage(made.finishes)]);
  const files = new Map(texts.map(([file, text]) => [path.join(out, file), text]));
  // A finish built in place keeps its comments and layout.
  const tokensFile = path.join(out, `${name}.tokens.json`);
  if (draft.finish && isSameFile(draft.finish.file, tokensFile)) files.delete(tokensFile);
  const replaced = draft.files?.find((source) => [...files.keys()].some((file) => isSameFile(source, file)));
  if (replaced)
    throw new Error(
      `The finish would replace ${replaced}, which it is made from. Choose another --name or --out.`,
    );
  writeAll(out, files, force);

  const [{ layer }] = made.finishes;
  return [
    ...(draft.lines ?? []),
    ...(draft.finish ? [] : describeRecipe(draft, options, made.adjustments)),
    ...layer.warnings.map((warning) => `Warning:  ${warning}`),
    '',
    ...describeContrast(layer.values),
    '',
    ...[...files.keys()].map((file) => `Wrote ${file}`),
    `Load ${made.finishes.map((each) => `${each.layer.name}.css`).join(' and ')} and set ${attributesFor(made)}.`,
  ].join('\n');
}
