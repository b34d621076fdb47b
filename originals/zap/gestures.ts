import type { ScreenPointer } from '../shared/game.ts';
import { tile } from './screen/sheet.ts';
import type { ZapGame } from './types.ts';

/** Distances are in cells of the jar, so a capsule keeps pace with the thumb at any size. */
const tapSlack = 0.5;
const slideCells = 0.7;
const pullCells = 1.5;
const flickCells = 2.5;
const flickMilliseconds = 110;
const holdSeconds = 0.3;

interface Sample {
  x: number;
  y: number;
  time: number;
}

interface Stroke {
  pointerId: number;
  /** Where the thumb would be if it were exactly over the capsule's column. */
  anchor: number;
  start: Sample;
  recent: Sample[];
  stillSeconds: number;
  /** Whether it has already been a drag, a hold or a flick, and so is no tap. */
  used: boolean;
  /** Its capsule has stuck. The next one must not be dropped by the same stroke. */
  spent: boolean;
}

/** One thumb on the jar: drag to slide, tap to turn, hold or pull to drop gently, flick to drop at once. */
export class Gestures {
  readonly #game: ZapGame;
  #stroke: Stroke | undefined;

  constructor(game: ZapGame) {
    this.#game = game;
  }

  follow({ type, id, button, x, y, time }: ScreenPointer): void {
    const now = { x: x / tile, y: y / tile, time };
    const stroke = this.#stroke;
    if (type === 'down' && button === 0) {
      this.cancel();
      this.#stroke = {
        pointerId: id,
        anchor: now.x,
        start: now,
        recent: [now],
        stillSeconds: 0,
        used: false,
        spent: false,
      };
    } else if (stroke?.pointerId === id) {
      if (type === 'move') this.#move(stroke, now);
      if (type === 'up' && !stroke.used) this.#game.tap('turn');
      if (type === 'up' || type === 'cancel') this.cancel();
    }
  }

  /** Call on each frame of play: a hold is told by time alone. */
  advance(seconds: number): void {
    const stroke = this.#stroke;
    if (stroke && !stroke.used && (stroke.stillSeconds += seconds) >= holdSeconds) this.#holdDrop(stroke);
  }

  capsuleStuck(): void {
    if (this.#stroke?.used) this.#stroke.spent = true;
    this.#game.hold();
  }

  cancel(): void {
    this.#stroke = undefined;
    this.#game.hold();
  }

  #holdDrop(stroke: Stroke): void {
    stroke.used = true;
    if (!stroke.spent) this.#game.hold('down');
  }

  #move(stroke: Stroke, now: Sample): void {
    const last = stroke.recent.at(-1) ?? now;
    stroke.recent = [...stroke.recent.filter(({ time }) => now.time - time <= flickMilliseconds), now];
    stroke.used ||= Math.hypot(now.x - stroke.start.x, now.y - stroke.start.y) > tapSlack;

    // A thumb going down swings sideways too, which must not move the capsule off its column.
    if (now.y - last.y > Math.abs(now.x - last.x)) stroke.anchor += now.x - last.x;
    if (Math.abs(now.x - stroke.anchor) >= slideCells) {
      const slid = Math.round(now.x - stroke.anchor);
      stroke.anchor += slid;
      stroke.start = now;
      this.#game.send({ slide: slid });
    }

    const [from = now] = stroke.recent;
    const fallen = now.y - from.y;
    if (!stroke.spent && fallen >= flickCells && fallen > Math.abs(now.x - from.x)) {
      stroke.spent = true;
      this.#game.tap('drop');
    } else if (now.y - stroke.start.y >= pullCells) {
      this.#holdDrop(stroke);
    }
  }
}
