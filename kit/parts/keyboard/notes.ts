/** MIDI notes, and where each lies on a keyboard. Middle C is 60, and is named C4. */

const letters = 'C C D D E F F G G A A B'.split(' ');

/** The left edge of each key in an octave, in white keys. A real keyboard's sharps lean away from each other. */
const edges = [0, 0.64, 1, 1.78, 2, 3, 3.61, 4, 4.71, 5, 5.81, 6];
const sharpWidth = 0.58;

/** By physical key, from C upward: the home row is the white keys, and the row above it the black. */
export const computerKeys = 'A W S E D F T G Y H U J K O L P'
  .split(' ')
  .map((letter) => `Key${letter}`)
  .concat('Semicolon', 'Quote');

export interface PianoKey {
  note: number;
  sharp: boolean;
  /** As shares of the keyboard's width. */
  left: number;
  width: number;
}

export function isSharp(note: number): boolean {
  return !Number.isInteger(edges[note % 12]);
}

export function nameOf(note: number): string {
  return `${letters[note % 12]}${isSharp(note) ? '♯' : ''}${Math.floor(note / 12) - 1}`;
}

export function layOut(from: number, to: number): PianoKey[] {
  const leftOf = (note: number): number => Math.floor(note / 12) * 7 + edges[note % 12]!;
  const widthOf = (note: number): number => (isSharp(note) ? sharpWidth : 1);
  const whole = leftOf(to) + widthOf(to) - leftOf(from);
  return Array.from({ length: to - from + 1 }, (_, index) => {
    const note = from + index;
    return {
      note,
      sharp: isSharp(note),
      left: (leftOf(note) - leftOf(from)) / whole,
      width: widthOf(note) / whole,
    };
  });
}

/** Notes from an array, a set or text such as `60 64 67`. Whatever is not a MIDI note is left out. */
export function readNotes(given: unknown): number[] {
  const listed =
    typeof given === 'object' && given && Symbol.iterator in given
      ? [...(given as Iterable<unknown>)].join()
      : given;
  return (String((listed as string | null) ?? '').match(/-?[\d.]+/g) ?? [])
    .map(Number)
    .filter((note) => Number.isInteger(note) && note >= 0 && note <= 127);
}
