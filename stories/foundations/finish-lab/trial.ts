/** What the Lab's settings make: the same steps as `detent finish`, with nothing written. */
import type { Finish } from '../../../tokens/index.ts';
import { isFinishFile } from '../../../tokens/maker/finish-files.ts';
import { ChoiceError, chooseColor } from '../../../tokens/maker/import/choose.ts';
import type { Source } from '../../../tokens/maker/import/model.ts';
import type { Outcome } from '../../../tokens/maker/import/resolve.ts';
import { makeFinish, type Made, type Order } from '../../../tokens/maker/make.ts';
import type { Material } from '../../../tokens/maker/materials.ts';
import { flag, shellWord } from '../../../tokens/maker/report.ts';
import { readColor } from '../../../tokens/pipeline/color.ts';
import { nameFault } from '../../../tokens/pipeline/source.ts';
import { openFiles, type Files } from './dropped.ts';

export interface OpenFile {
  path: string;
  source: Source;
  isFinish: boolean;
}

/** An empty text means "choose for me". */
export interface Settings {
  name: string;
  color: string;
  material: Material;
  /** One of the twelve, whose material is then used. */
  from: Finish | '';
  accent: string;
  dark: boolean;
  file?: OpenFile;
  token: string;
  themes: string[];
}

export interface Trial extends Made {
  order: Order;
  /** The brand colour, as six-digit hex. */
  color?: string;
  notes: string[];
  /** The command that writes the same files. */
  command: string;
}

export interface Setback {
  message: string;
  candidates: Outcome[];
}

const fields = { token: 'the Token field', theme: 'the Theme field' };

export async function openTokens(files: Files): Promise<OpenFile> {
  const opened = await openFiles(files);
  return { ...opened, isFinish: isFinishFile(opened.source.json) };
}

async function build(
  settings: Settings,
  recipe: Partial<Order>,
  notes: string[],
  flags: string[],
): Promise<Trial> {
  const { name, dark, file } = settings;
  const order = { name, dark, ...recipe };
  const made = await makeFinish(order);
  const source = file?.path ?? order.color;
  const given = (['material', 'from', 'accent'] as const).flatMap((key) =>
    order[key] ? flag(`--${key}`, order[key]) : [],
  );
  const words = [
    source && shellWord(source),
    flag('--name', name),
    '--out finishes',
    ...flags,
    ...given,
    dark && '--dark',
  ];
  const remarks = [...made.adjustments, ...made.finishes[0].layer.warnings];
  return {
    ...made,
    order,
    color: readColor(order.color)?.hex,
    notes: [...notes, ...(remarks.length > 0 ? remarks : ['Nothing had to be adjusted.'])],
    command: ['npx detent finish', ...words.filter(Boolean)].join(' '),
  };
}

async function make(settings: Settings): Promise<Trial> {
  const { name, file, themes, from, material } = settings;
  const fault = nameFault(name);
  if (fault) throw new Error(`Rename it: ${fault}.`);
  if (file?.isFinish) {
    const finish = { file: file.source.name, json: file.source.json };
    return build(settings, { finish }, ['This is a finish already, so it is built as it is.'], []);
  }
  const recipe = { ...(from ? { from } : { material }), accent: settings.accent.trim() || undefined };
  if (!file) return build(settings, { ...recipe, color: settings.color.trim() || undefined }, [], []);

  const answer = chooseColor(file.source, { token: settings.token.trim() || undefined, themes, fields });
  const flags = [flag('--token', answer.token), ...answer.themes.map((theme) => flag('--theme', theme))];
  const notes = [`Uses ${answer.token}, which is ${answer.color.hex}.`, ...answer.notes];
  return build(settings, { ...recipe, color: answer.color.hex }, notes, flags);
}

export function setbackOf(error: unknown): Setback {
  return {
    message: (error as Error).message,
    candidates: error instanceof ChoiceError ? error.candidates : [],
  };
}

export function tryFinish(settings: Settings): Promise<Trial | Setback> {
  return make(settings).catch(setbackOf);
}
