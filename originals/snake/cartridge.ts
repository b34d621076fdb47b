import { html } from 'lit';
import '../../kit/parts/bar/bar.ts';
import '../../kit/parts/matrix/matrix.ts';
import type { Direction } from '../shared/engine/direction.ts';
import { Cartridge, type CaseSlots, type Frame } from '../shared/handheld/cartridge.ts';
import { dpad } from '../shared/handheld/case/dpad.ts';
import { startKey } from '../shared/handheld/case/keys.ts';
import { scoreboard } from '../shared/handheld/case/readouts.ts';
import { followSwipes } from '../shared/handheld/input/pointer.ts';
import { createSnake, type Snake } from './engine/snake.ts';
import { columns, rows, topSpeed, type SnakeEvent } from './engine/state.ts';
import { Afterglow } from './screen/afterglow.ts';
import { picture } from './screen/picture.ts';
import { cues } from './sounds.ts';

export interface SnakeTypes {
  engine: Snake;
  options: Record<never, never>;
  control: Direction | 'start';
  message: 'speed' | 'field' | 'won';
}

export class SnakeCartridge extends Cartridge<SnakeTypes> {
  readonly #afterglow = new Afterglow();

  createEngine(seed: number): Snake {
    return createSnake({ seed });
  }

  override onEvent({ type }: SnakeEvent): void {
    if (type !== 'speed-up') this.deck.play(cues[type]);
  }

  override describeResult(): string {
    return this.deck.text('result', { status: this.#statusText, score: this.deck.run.engine.state.score });
  }

  get #statusText(): string {
    const { deck } = this;
    return deck.run.engine.state.ending === 'full' ? deck.text('won') : deck.statusText;
  }

  readonly #onScreenPointer = (down: PointerEvent): void => {
    const { controls, run } = this.deck;
    followSwipes(down, {
      swipe: (direction) => controls.tap(direction, 'swipe'),
      tap: () => (run.status !== 'playing' || run.held) && controls.tap('start', 'tap'),
    });
  };

  render(): CaseSlots {
    const { deck } = this;
    const { speed } = deck.run.engine.state;
    return {
      screen: html`<dt-matrix
        columns=${columns}
        rows=${rows}
        label=${deck.text('field')}
        @pointerdown=${this.#onScreenPointer}
      ></dt-matrix>`,
      readouts: scoreboard(deck, 3, {
        status: this.#statusText,
        gauge: html`<dt-bar
          label=${deck.text('speed')}
          segments=${topSpeed}
          max=${topSpeed}
          value=${speed}
        ></dt-bar>`,
      }),
      controls: html`${dpad(deck)}${startKey(deck)}`,
    };
  }

  draw({ dt, time, still }: Frame): boolean {
    const { run, reducedMotion, host } = this.deck;
    const sinceEnd = time - (run.endedAt ?? time);
    const { levels, rings, animated } = picture({
      state: run.engine.state,
      status: run.status,
      time,
      sinceEnd,
      reducedMotion,
    });
    const changed = this.#afterglow.approach(levels, still || reducedMotion ? Infinity : dt);
    if (changed || still) host.renderRoot.querySelector('dt-matrix')?.draw(this.#afterglow.levels, rings);
    return animated || !this.#afterglow.hasReached(levels);
  }
}
