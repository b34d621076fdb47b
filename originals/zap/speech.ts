/** The jar in words, so that calm can be played without seeing it. */
import { firstHalf, isUpright, secondHalf, type Pair, type Pose } from './engine/capsule.ts';
import { colourBits, germ, type Jar } from './engine/jar.ts';
import type { ZapState } from './engine/state.ts';
import type { ZapMessage } from './messages.ts';

export type Text = (message: ZapMessage, values?: Record<string, string | number>) => string;

const colourNames = ['red', 'yellow', 'blue'] as const;

function colourOf(text: Text, cell: number): string {
  return text(colourNames[(cell & colourBits) - 1]!);
}

/** The first run of one colour in column `x` below row `y`, and whether germs are in it or under it. */
function describePile(text: Text, { width, height, cells }: Jar<number[]>, x: number, y: number): string {
  const column = cells.filter((_, index) => index % width === x);
  const top = column.findIndex((cell, row) => row > y && cell !== 0);
  if (top === -1) return text('pileFloor');
  let end = top;
  while (end < height && (column[end]! & colourBits) === (column[top]! & colourBits)) end++;
  const hasGerm = (from: number, to?: number): boolean => column.slice(from, to).some((cell) => cell & germ);
  const message = hasGerm(top, end) ? 'pileWithGerm' : hasGerm(end) ? 'pileOverGerm' : 'pile';
  return text(message, { count: end - top, colour: colourOf(text, column[top]!), height: height - top });
}

function describePose(text: Text, pair: Pair, { x, turn }: Pose): string {
  const [first, second] = [colourOf(text, firstHalf(pair, turn)), colourOf(text, secondHalf(pair, turn))];
  return isUpright(turn)
    ? text('capsuleUpright', { top: second, bottom: first, column: x + 1 })
    : text('capsuleFlat', { left: first, right: second, column: x + 1, nextColumn: x + 2 });
}

/** The capsule, its columns, and what lies under each. */
export function describeCapsule(text: Text, { capsule, jar }: ZapState): string {
  if (!capsule) return '';
  const { colours, x, y, turn } = capsule;
  const under = (isUpright(turn) ? [x] : [x, x + 1]).map((column) =>
    text('under', { column: column + 1, pile: describePile(text, jar, column, y) }),
  );
  return [describePose(text, colours, capsule), ...under].join(' ');
}

export function describeNext(text: Text, { next }: ZapState): string {
  return text('nextCapsule', { left: colourOf(text, next[0]), right: colourOf(text, next[1]) });
}

export function describeHint(text: Text, { capsule, hint }: ZapState): string {
  if (!capsule || !hint) return '';
  return `${text('hintGiven', { column: hint.x + 1 })}. ${describePose(text, capsule.colours, hint)}`;
}

/** Says what has changed about the capsule, and nothing twice. */
export class Narrator {
  readonly #text: Text;
  #heard: { capsules: number; place: string; hint: ZapState['hint'] } | undefined;

  constructor(text: Text) {
    this.#text = text;
  }

  /** After this, the capsule is spoken in full again. */
  forget(): void {
    this.#heard = undefined;
  }

  news(state: ZapState): string {
    const { capsule, capsules, hint } = state;
    if (!capsule) return '';
    const [heard, place] = [this.#heard, `${capsule.x} ${capsule.turn}`];
    const isNew = heard?.capsules !== capsules;
    this.#heard = { capsules, place, hint };
    return [
      (isNew || heard?.place !== place) && describeCapsule(this.#text, state),
      isNew && describeNext(this.#text, state),
      heard?.hint !== hint && describeHint(this.#text, state),
    ]
      .filter(Boolean)
      .join(' ');
  }
}
