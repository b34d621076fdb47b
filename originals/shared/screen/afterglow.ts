/** A dot loses about two thirds of its extra light in this time. */
const fadeSeconds = 0.06;
const tooSmallToSee = 0.01;

/** Dots light at once and take a moment to dim, as lamps do. */
export class Afterglow {
  levels: number[] = [];

  /** Moves toward `target`, and returns whether any dot changed. With `dt` infinite it arrives at once. */
  approach(target: readonly number[], dt: number): boolean {
    const kept = Math.exp(-dt / fadeSeconds);
    const before = this.levels;
    this.levels = target.map((level, dot) => {
      const extra = ((before[dot] ?? 0) - level) * kept;
      return extra > tooSmallToSee ? level + extra : level;
    });
    return this.levels.some((level, dot) => level !== before[dot]);
  }

  hasReached(target: readonly number[]): boolean {
    return target.every((level, dot) => level === this.levels[dot]);
  }
}
