/** `detent finish`: everything is read, derived and checked before anything is written. */
import path from 'node:path';
import { colorFault, readColor } from '../pipeline/color.ts';
import { tokenFileEnding } from '../pipeline/source.ts';
import { disk, isSameFile, statOf, writeAll } from './disk.ts';
import { isFinishFile } from './finish-files.ts';
import type { Chosen } from './import/choose.ts';
import { chooseFrom } from './import/find-set.ts';
import { filesOf } from './import/model.ts';
import { openFile, openFolder } from './import/open.ts';
import { attributesFor, makeFinish, type Order } from './make.ts';
import { defaultMaterial } from './materials.ts';
import { UsageError, type FinishOptions } from './options.ts';
import { previewPage } from './preview.ts';
import { describeContrast, describeRefusal, labelled } from './report.ts';

interface Draft extends Pick<Order, 'color' | 'accent' | 'finish'> {
  /** Where it came from, for the report. */
  lines?: string[];
  accentNotes?: string[];
  /** The files that were read. */
  files?: string[];
}

function fromColor({ source, accent, token, theme }: FinishOptions): Draft {
  if (source !== undefined && !readColor(source)) {
    const isColorLike = /^(#|[\w-]+\(|currentcolor$)/i.test(source);
    const fault = isColorLike ? colorFault(source) : 'is neither a file that exists nor a CSS colour';
    throw new Error(`${JSON.stringify(source)} ${fault}.`);
  }
  const given = source ? `${source} is a colour` : 'none is given';
  if (token ?? theme) throw new UsageError(`--token and --theme choose from a file, and ${given}.`);
  return { color: source, accent };
}

async function draftOf(options: FinishOptions): Promise<Draft> {
  const { source: given = '', from, material, accent, theme } = options;
  const stats = statOf(given);
  // A folder that happens to be called "teal" does not hide the colour.
  if (!stats || (stats.isDirectory() && readColor(given))) return fromColor(options);
  const opened = await (stats.isDirectory() ? openFolder : openFile)(disk, given);

  if (!options.token && isFinishFile(opened.json)) {
    const { name: file, json } = opened;
    const fault = `${file} is a finish already, so --from, --material, --accent and --theme do not apply.`;
    if (from ?? material ?? accent ?? theme)
      throw new UsageError(`${fault} To derive a new one from it, add --token color.case-top.`);
    return { finish: { file, json }, lines: labelled('Finish', `${file}, built as it is`), files: [file] };
  }

  const pick = (flag: string, token?: string): Promise<Chosen> =>
    chooseFrom(opened, { token, themes: theme }).catch((error: Error) => {
      throw new Error(describeRefusal(error, flag));
    });
  const { token, themes, notes, color, source } = await pick('--token', options.token);
  const cap = accent && !readColor(accent) ? await pick('--accent', accent) : undefined;
  const files = filesOf(source);
  const lines = [
    ...labelled('Token', token, notes),
    ...labelled('Theme', themes.join(', ')),
    ...labelled('Set', files.length > 1 ? `${source.name}, ${files.length} files` : ''),
  ];
  return { color: color.hex, accent: cap?.color.hex ?? accent, accentNotes: cap?.notes, lines, files };
}

function describeRecipe(draft: Draft, { from, material }: FinishOptions, adjustments: string[]): string[] {
  return [
    ...labelled('Colour', readColor(draft.color)?.hex),
    ...labelled(from ? 'From' : 'Material', from ?? material ?? defaultMaterial),
    ...labelled('Accent', readColor(draft.accent)?.hex, draft.accentNotes),
    ...(adjustments.length > 0 ? adjustments : ['nothing']).flatMap((each) => labelled('Adjusted', each)),
  ];
}

/** Returns the report to print. */
export async function runFinish(options: FinishOptions): Promise<string> {
  const draft = await draftOf(options);
  const name =
    options.name ?? (draft.finish && path.basename(draft.finish.file).replace(tokenFileEnding, ''));
  if (name === undefined) throw new UsageError('Name the finish with --name, such as --name acme.');
  const made = await makeFinish({ ...options, ...draft, name, formats: options.format });

  const texts = made.finishes.flatMap(({ files }) => [...files]);
  if (options.preview) texts.push([`${name}.html`, previewPage(made.finishes)]);
  const files = new Map(texts.map(([file, text]) => [path.join(options.out, file), text]));
  // A finish built in place keeps its comments and layout.
  const tokensFile = path.join(options.out, `${name}.tokens.json`);
  if (draft.finish && isSameFile(draft.finish.file, tokensFile)) files.delete(tokensFile);
  const replaced = draft.files?.find((source) => [...files.keys()].some((file) => isSameFile(source, file)));
  const advice = 'Choose another --name or --out.';
  if (replaced) throw new Error(`The finish would replace ${replaced}, which it is made from. ${advice}`);
  writeAll(options.out, files, options.force);

  const [{ layer }] = made.finishes;
  return [
    ...(draft.lines ?? []),
    ...(draft.finish ? [] : describeRecipe(draft, options, made.adjustments)),
    ...layer.warnings.flatMap((warning) => labelled('Warning', warning)),
    `\n${describeContrast(layer.values)}\n`,
    ...[...files.keys()].map((file) => `Wrote ${file}`),
    `Load ${made.finishes.map((each) => `${each.layer.name}.css`).join(' and ')} and set ${attributesFor(made)}.`,
  ].join('\n');
}
