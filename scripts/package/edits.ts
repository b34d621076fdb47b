/** Puts `text` in place of a range of some code. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** The edits may come in any order, and must not overlap. */
export function applyEdits(code: string, edits: Edit[]): string {
  const sorted = edits.toSorted((one, other) => one.start - other.start);
  const pieces = sorted.map(({ start, text }, at) => code.slice(sorted[at - 1]?.end, start) + text);
  return pieces.join('') + code.slice(sorted.at(-1)?.end);
}
