import type { Point } from '../../shared/engine/direction.ts';
import type { MirrorDeck } from '../types.ts';

const deadZone = 0.15;

/** Three things can fly the Crow: a pointer, the pad on the case and a gamepad. Whichever moved last has it. */
export class CrowControls {
  readonly #deck: MirrorDeck;
  #isStickOut = false;

  constructor(deck: MirrorDeck) {
    this.#deck = deck;
  }

  pointAt(point: Point | undefined): void {
    this.#deck.controls.set('pointer', point, 'pointer');
  }

  readonly push = ({ x, y }: Point): void => {
    const { controls, run } = this.#deck;
    if (run.held) run.resume();
    this.pointAt(undefined);
    controls.set('flyX', x, 'pad');
    controls.set('flyY', y, 'pad');
  };

  /** The right stick of any gamepad, so two players can share one or have one each. */
  followGamepads(pads: Gamepad[]): void {
    const sticks = pads.map(({ axes: [, , x = 0, y = 0] }) => ({ x, y }));
    const pushed = sticks.find(({ x, y }) => Math.hypot(x, y) > deadZone);
    if (pushed || this.#isStickOut) this.push(pushed ?? { x: 0, y: 0 });
    this.#isStickOut = pushed !== undefined;
  }
}
