/** Gravity, held drop and lock delay, for any kind of piece on a grid. */

export interface Piece {
  canFall(): boolean;
  fallOneRow(): void;
}

export interface FallRules {
  stepSeconds: number;
  heldRowsPerSecond: number;
  /** How many steps a landed piece lies before it sticks. */
  lockSteps: number;
  /** How often moves may restart that wait. */
  maxRestarts: number;
}

/** Plain data, to be kept in a game's state. Each piece starts with a new one. */
export interface Fall {
  /** The part of a row fallen since the last whole one. */
  progress: number;
  restingSteps: number;
  restarts: number;
  wasHeld: boolean;
}

export type FallResult = 'airborne' | 'landed' | 'resting' | 'stuck';

/** Sixty sixtieths of a row add up to a hair under one. */
const wholeRow = 1 - 1e-9;

export function startFall(): Fall {
  return { progress: 0, restingSteps: 0, restarts: 0, wasHeld: false };
}

/** Call after each move or turn that succeeded. Those made in the air cost no restart. */
export function noteMove(fall: Fall, rules: FallRules): void {
  if (fall.restingSteps === 0 || fall.restarts >= rules.maxRestarts) return;
  fall.restarts++;
  fall.restingSteps = 0;
}

export function stepFall(
  fall: Fall,
  piece: Piece,
  rules: FallRules,
  rowsPerSecond: number,
  held: boolean,
): FallResult {
  const rate = held ? Math.max(rowsPerSecond, rules.heldRowsPerSecond) : rowsPerSecond;
  // The first row comes with the press, so that a tap moves the piece even without gravity.
  fall.progress = held && !fall.wasHeld ? 1 : fall.progress + rate * rules.stepSeconds;
  fall.wasHeld = held;

  let fell = false;
  for (; fall.progress >= wholeRow && piece.canFall(); fell = true) {
    piece.fallOneRow();
    fall.progress = Math.max(0, fall.progress - 1);
    fall.restingSteps = 0;
  }
  if (piece.canFall()) return 'airborne';

  fall.progress = 0;
  if (fell) return 'landed';
  return ++fall.restingSteps >= rules.lockSteps ? 'stuck' : 'resting';
}
