/** What the command prints. */
import { formatRatio, measureContrast, pairName, type TokenValues } from '../pipeline/contrast.ts';
import type { Candidate, Question } from './import/choose.ts';

const maxCandidates = 30;

/** Double quotes work in every shell, but leave `$` and its kin live in most. */
export function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./-]+$/u.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

export function flag(name: string, value: string): string {
  return `${name}${value.startsWith('-') ? '=' : ' '}${shellWord(value)}`;
}

function candidateLine({ token, themes, color, fault }: Candidate, tokenFlag: string): string {
  const flags = [flag(tokenFlag, token), ...themes.map((theme) => flag('--theme', theme))].join(' ');
  return color ? `  ${color.hex}  ${flags}` : `  no use   ${flags}  (${fault})`;
}

export function describeQuestion({ question, candidates }: Question, tokenFlag: string): string {
  if (candidates.length === 0) return question;
  const more = candidates.length - maxCandidates;
  return [
    `${question} Pass one of:`,
    ...candidates.slice(0, maxCandidates).map((candidate) => candidateLine(candidate, tokenFlag)),
    ...(more > 0 ? [`  and ${more} more.`] : []),
    `Any colour token will do, and ${tokenFlag} with the name of a group lists that group.`,
  ].join('\n');
}

export function describeContrast(values: TokenValues): string[] {
  const results = measureContrast(values);
  return [
    `Contrast: ${results.filter(({ passes }) => passes).length} of ${results.length} pairs pass`,
    ...results.map((pair) => {
      const { ratio, minimum, purpose } = pair;
      return `  ${formatRatio(ratio).padStart(7)}  ${pairName(pair).padEnd(31)}${purpose}, needs ${minimum}:1`;
    }),
  ];
}
