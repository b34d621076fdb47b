import { chooseColor, type Request } from '../../tokens/maker/import/choose.ts';
import { readExport } from '../../tokens/maker/import/read-export.ts';

export const choose = (json: unknown, request?: Request) =>
  chooseColor({ name: 'brand.json', json, tokens: readExport(json) }, request);

/** The colour, or each candidate's themes and colour. */
export function read(json: unknown, token?: string, ...themes: NonNullable<Request['themes']>) {
  const answer = choose(json, { token, themes });
  if (!('question' in answer)) return answer.color.hex;
  return answer.candidates.map((each) => [...each.themes, each.color?.hex ?? each.fault].join(' '));
}

export const dtcg = ($value: unknown) => ({ $type: 'color', $value });
export const classic = (value: unknown, rest = {}) => ({ type: 'color', value, ...rest });
