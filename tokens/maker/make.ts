/** From settings to the text of every file. The command and the Finish Lab both go through here. */
import { finishSources } from '../generated/sources.ts';
import { finishTokens, type Finish } from '../index.ts';
import type { Format } from '../pipeline/format-names.ts';
import { deriveFinish } from './derive.ts';
import { buildFinishFiles, type FinishFiles } from './finish-files.ts';
import { defaultMaterial, type Material } from './materials.ts';
import { darkTwin, varyFinish } from './vary.ts';

export interface Order {
  name: string;
  /** A finish file that is built as it is, with its name for errors. */
  finish?: { file: string; json: unknown };
  /** One of Detent's finishes, to start from. */
  from?: Finish;
  color?: string;
  accent?: string;
  material?: Material;
  dark?: boolean;
  formats?: readonly Format[];
}

export interface Made {
  /** The finish, and then its dark twin if one was asked for. */
  finishes: [FinishFiles, ...FinishFiles[]];
  adjustments: string[];
}

export async function makeFinish(order: Order): Promise<Made> {
  const { name, finish, from, color, accent, material = defaultMaterial, formats } = order;
  const { json, adjustments } = finish
    ? { json: finish.json, adjustments: [] }
    : from
      ? varyFinish({ json: finishSources[from], values: finishTokens[from] }, { color, accent })
      : deriveFinish({ color: color ?? '', material, accent });
  const light = await buildFinishFiles({ name, file: finish?.file ?? name, json }, formats);
  if (!order.dark) return { finishes: [light], adjustments };

  const twin = darkTwin(light.layer, Boolean(finish ?? from), accent);
  const dark = await buildFinishFiles({ ...twin, name: `${name}-dark`, file: `${name}-dark` }, formats);
  return { finishes: [light, dark], adjustments };
}

/** The attributes that put the result on a page. */
export function attributesFor({ finishes: [light, dark] }: Made): string {
  return `data-finish="${light.layer.name}"${dark ? ` data-finish-dark="${dark.layer.name}"` : ''}`;
}
