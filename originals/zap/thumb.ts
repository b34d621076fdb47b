import type { Controls } from '../shared/handheld/input/controls.ts';
import { followPointer } from '../shared/handheld/input/pointer.ts';

const source = 'thumb';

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
export class Thumb {
  readonly #controls: Controls;
  #stroke: Stroke | undefined;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  follow(down: PointerEvent, cellSize: number): void {
    const sample = ({ clientX, clientY, timeStamp }: PointerEvent): Sample => ({
      x: clientX / cellSize,
      y: clientY / cellSize,
      time: timeStamp,
    });
    const start = sample(down);
    const stroke = { anchor: start.x, start, recent: [start], stillSeconds: 0, used: false, spent: false };
    this.cancel();
    this.#stroke = stroke;
    followPointer(down, {
      move: (event) => this.#stroke === stroke && this.#move(stroke, sample(event)),
      end: (lifted) => {
        if (this.#stroke !== stroke) return;
        if (lifted && !stroke.used) this.#controls.tap('turn', source);
        this.cancel();
      },
    });
  }

  /** Call on each frame of play: a hold is told by time alone. */
  advance(seconds: number): void {
    const stroke = this.#stroke;
    if (stroke && !stroke.used && (stroke.stillSeconds += seconds) >= holdSeconds) this.#holdDrop(stroke);
  }

  capsuleStuck(): void {
    if (this.#stroke?.used) this.#stroke.spent = true;
    this.#controls.hold([], source);
  }

  cancel(): void {
    this.#stroke = undefined;
    this.#controls.hold([], source);
  }

  #holdDrop(stroke: Stroke): void {
    stroke.used = true;
    if (!stroke.spent) this.#controls.hold(['down'], source);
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
      this.#controls.set('slide', slid, source);
    }

    const [from = now] = stroke.recent;
    const fallen = now.y - from.y;
    if (!stroke.spent && fallen >= flickCells && fallen > Math.abs(now.x - from.x)) {
      stroke.spent = true;
      this.#controls.tap('drop', source);
    } else if (now.y - stroke.start.y >= pullCells) {
      this.#holdDrop(stroke);
    }
  }
}
