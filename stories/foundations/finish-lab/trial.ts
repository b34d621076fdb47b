/** What the Lab's settings make: the same steps as `detent finish`, with nothing written. */
import { deriveFinish } from '../../../tokens/maker/derive.ts';
import { buildFinishFiles, isFinishFile, type FinishFiles } from '../../../tokens/maker/finish-files.ts';
import { chooseColor, type Candidate } from '../../../tokens/maker/import/choose.ts';
import type { Material } from '../../../tokens/maker/materials.ts';
import { flag, shellWord } from '../../../tokens/maker/report.ts';
import { readColor } from '../../../tokens/pipeline/color.ts';
import { checkSize, parseTokenFile } from '../../../tokens/pipeline/read.ts';
import { nameFault } from '../../../tokens/pipeline/source.ts';

export interface OpenFile {
  name: string;
  json: unknown;
  isFinish: boolean;
}

/** An empty text means "choose for me". */
export interface Settings {
  name: string;
  color: string;
  material: Material;
  accent: string;
  file?: OpenFile;
  token: string;
  themes: string[];
}

export interface Made extends FinishFiles {
  /** The brand colour, as six-digit hex. */
  color?: string;
  notes: string[];
  /** The command that writes the same two files. */
  command: string;
}

export interface Setback {
  message: string;
  candidates: Candidate[];
}

export async function openFile(file: File): Promise<OpenFile> {
  checkSize(file.size, file.name);
  const json = parseTokenFile(new Uint8Array(await file.arrayBuffer()), file.name);
  return { name: file.name, json, isFinish: isFinishFile(json) };
}

function commandLine(source: string, name: string, flags: string[]): string {
  return ['npx detent finish', shellWord(source), flag('--name', name), '--out finishes', ...flags].join(' ');
}

async function derive(settings: Settings, color: string, notes: string[], flags: string[]): Promise<Made> {
  const { name, material, file } = settings;
  const accent = settings.accent.trim() || undefined;
  const { json, adjustments } = deriveFinish({ color, material, accent });
  const recipe = [flag('--material', material), ...(accent ? [flag('--accent', accent)] : [])];
  return {
    ...(await buildFinishFiles({ name, file: name, json })),
    color: readColor(color)?.hex,
    notes: [...notes, ...(adjustments.length > 0 ? adjustments : ['Nothing had to be adjusted.'])],
    command: commandLine(file?.name ?? color, name, [...flags, ...recipe]),
  };
}

async function make(settings: Settings): Promise<Made | Setback> {
  const { name, file, themes } = settings;
  const fault = nameFault(name);
  if (fault) throw new Error(`Rename it: ${fault}.`);
  if (!file) return derive(settings, settings.color.trim(), [], []);
  if (file.isFinish) {
    const files = await buildFinishFiles({ name, file: file.name, json: file.json });
    const notes = ['This is a finish already, so it is built as it is.', ...files.layer.warnings];
    return { ...files, notes, command: commandLine(file.name, name, []) };
  }

  const answer = chooseColor(
    { file: file.name, json: file.json },
    { token: settings.token.trim() || undefined, themes },
  );
  if ('question' in answer) return { message: answer.question, candidates: answer.candidates };
  const flags = [flag('--token', answer.token), ...answer.themes.map((theme) => flag('--theme', theme))];
  return derive(
    settings,
    answer.color.hex,
    [`Uses ${answer.token}, which is ${answer.color.hex}.`, ...answer.notes],
    flags,
  );
}

export function setbackOf(error: unknown): Setback {
  return { message: (error as Error).message, candidates: [] };
}

export function tryFinish(settings: Settings): Promise<Made | Setback> {
  return make(settings).catch(setbackOf);
}
