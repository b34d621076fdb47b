/** What the command prints. */
import { formatRatio, measureContrast, pairName, type TokenValues } from '../pipeline/contrast.ts';
import type { Outcome } from './import/resolve.ts';

const maxCandidates = 30;

/** Double quotes work in every shell, but leave `$` and its kin live in most. */
export function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./-]+$/u.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

export function flag(name: string, value: string): string {
  return `${name}${value.startsWith('-') ? '=' : ' '}${shellWord(value)}`;
}

function candidateLine({ token, themes, color, fault }: Outcome, tokenFlag: string): string {
  const flags = [flag(tokenFlag, token), ...themes.map((theme) => flag('--theme', theme))].join(' ');
  return color ? `  ${color.hex}  ${flags}` : `  no use   ${flags}  (${fault})`;
}

export function describeRefusal(error: Error & { candidates?: Outcome[] }, tokenFlag: string): string {
  const { message, candidates = [] } = error;
  if (candidates.length === 0) return message;
  const more = candidates.length - maxCandidates;
  return [
    `${message} Pass one of:`,
    ...candidates.slice(0, maxCandidates).map((candidate) => candidateLine(candidate, tokenFlag)),
    ...(more > 0 ? [`  and ${more} more.`] : []),
    `Any colour token will do, and ${tokenFlag} with the name of a group lists that group.`,
  ].join('\n');
}

/** No line where there is no value. */
export function labelled(label: string, value?: string, notes: string[] = []): string[] {
  return value ? [`${label}:`.padEnd(10) + value, ...notes.map((note) => ' '.repeat(10) + note)] : [];
}

export function describeContrast(values: TokenValues): string {
  const results = measureContrast(values);
  const lines = results.map((pair) => {
    const { ratio, minimum, purpose } = pair;
    return `  ${formatRatio(ratio).padStart(7)}  ${pairName(pair).padEnd(31)}${purpose}, needs ${minimum}:1`;
  });
  return `Contrast: ${results.filter(({ passes }) => passes).length} of ${results.length} pairs pass\n${lines.join('\n')}`;
}
