import { ChoiceError, chooseColor, type Request } from '../../tokens/maker/import/choose.ts';
import { readExport } from '../../tokens/maker/import/open.ts';

/** The choice, or the question and its candidates. Any other refusal is thrown. */
export function choose(json: unknown, request?: Request) {
  try {
    return chooseColor({ name: 'brand.json', json, ...readExport(json) }, request);
  } catch (error) {
    return asQuestion(error);
  }
}

export function asQuestion(error: unknown) {
  if (!(error instanceof ChoiceError) || error.candidates.length === 0) throw error;
  return { question: error.message, candidates: error.candidates };
}

/** The colour, or each candidate's themes and colour. */
export function summary(answer: ReturnType<typeof choose>) {
  if (!('question' in answer)) return answer.color.hex;
  return answer.candidates.map((each) => [...each.themes, each.color?.hex ?? each.fault].join(' '));
}

export const read = (json: unknown, token?: string, ...themes: NonNullable<Request['themes']>) =>
  summary(choose(json, { token, themes }));

export const dtcg = ($value: unknown) => ({ $type: 'color', $value });
export const classic = (value: unknown, rest = {}) => ({ type: 'color', value, ...rest });
