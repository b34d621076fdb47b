/** What is held down, and by whom. A thing that two fingers hold goes down once and comes up once. */
export class Holds<Thing> {
  readonly #byHolder = new Map<unknown, readonly Thing[]>();
  readonly #down = new Set<Thing>();
  readonly #report: (thing: Thing, isDown: boolean) => void;

  constructor(report: (thing: Thing, isDown: boolean) => void) {
    this.#report = report;
  }

  get down(): Thing[] {
    return [...this.#down];
  }

  /** This holder now holds these things and no others. */
  set(holder: unknown, things: readonly Thing[]): void {
    if (things.length > 0) this.#byHolder.set(holder, things);
    else this.#byHolder.delete(holder);
    // Asked afresh each time, since a listener may let go of everything.
    const isHeld = (thing: Thing): boolean => [...this.#byHolder.values()].flat().includes(thing);
    for (const thing of this.down) {
      if (!isHeld(thing) && this.#down.delete(thing)) this.#report(thing, false);
    }
    for (const thing of things) {
      if (this.#down.has(thing) || !isHeld(thing)) continue;
      this.#down.add(thing);
      this.#report(thing, true);
    }
  }
}
