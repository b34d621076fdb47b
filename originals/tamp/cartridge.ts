import { html } from 'lit';
import '../../kit/parts/vfd/vfd.ts';
import { Cartridge, type CaseSlots, type Frame } from '../shared/handheld/cartridge.ts';
import { dpad } from '../shared/handheld/case/dpad.ts';
import { controlKey, startKey } from '../shared/handheld/case/keys.ts';
import { followSwipes } from '../shared/handheld/input/pointer.ts';
import type { Cue } from '../shared/handheld/sound/synth.ts';
import '../shared/screen/pixel-panel.ts';
import { createPilot, createTamp, type Tamp, type TampEvent } from './engine/index.ts';
import { stepsPerSecond, warningSeconds } from './engine/tuning.ts';
import { lcd } from './lcd.ts';
import type { TampTypes } from './messages.ts';
import { coveredRows, paintBanner, type Banner } from './screen/banner.ts';
import { screenHeight, screenWidth } from './screen/layout.ts';
import { paintScene } from './screen/scene.ts';
import { cueFor } from './sounds.ts';

/** The first level that has all three wanderers. */
const demoLevel = 3;

const noticeSeconds = 1.6;
const levelBannerSeconds = 1.4;
const spellingSeconds = 0.35;

export class TampCartridge extends Cartridge<TampTypes> {
  override createDemoPilot = createPilot;

  /** A word on the status line that passes by itself. */
  #notice: { message: TampTypes['message']; until: number } | undefined;
  readonly #lastPlayed = new Map<Cue, number>();

  createEngine(seed: number, purpose: 'play' | 'waiting'): Tamp {
    return createTamp({ seed, level: purpose === 'waiting' ? demoLevel : 1 });
  }

  override onRun(): void {
    this.#notice = undefined;
    this.#lastPlayed.clear();
  }

  override onEvent(event: TampEvent): void {
    const { deck } = this;
    this.#playOnce(cueFor(event));
    if (event.type === 'blast' && event.chained) this.#note('chain');
    if (event.type === 'kill' && event.multiplier > 1) this.#note('chain');
    if (event.type === 'find' || event.type === 'hatch') {
      const message = event.type === 'find' ? event.kind : 'hatch';
      this.#note(message);
      deck.announce(deck.text(message));
    }
    if (event.type === 'tick' && event.seconds === warningSeconds) deck.announce(deck.text('hurry', event));
    if (event.type === 'cleared') deck.announce(deck.text('bonus', event));
    if (event.type === 'lost') {
      deck.flashLamp();
      deck.announce(deck.text('lost', { cause: deck.text(event.cause), lives: event.lives }));
    }
  }

  /** Four bricks that fall together make one sound, not one that is four times as loud. */
  #playOnce(cue: Cue | undefined): void {
    const { time } = this.deck.run;
    if (!cue || this.#lastPlayed.get(cue) === time) return;
    this.#lastPlayed.set(cue, time);
    this.deck.play(cue);
  }

  #note(message: TampTypes['message']): void {
    this.#notice = { message, until: this.deck.run.time + noticeSeconds };
  }

  get #statusLine(): string {
    const { deck } = this;
    const { status, time, engine } = deck.run;
    const { cause, phase, hatch } = engine.state;
    if (status !== 'playing') return deck.statusText;
    if (cause) return deck.text(cause);
    if (phase === 'cleared') return deck.text('cleared');
    if (this.#notice && time < this.#notice.until) return deck.text(this.#notice.message);
    return hatch.open ? deck.text('hatch') : deck.statusText;
  }

  readonly #onScreenPointer = (down: PointerEvent): void => {
    const { controls, run } = this.deck;
    const source = `screen ${down.pointerId}`;
    followSwipes(down, {
      swipe: (direction) => controls.hold([direction], source),
      tap: () => controls.tap(run.status === 'playing' && !run.held ? 'charge' : 'start', source),
      end: () => controls.hold([], source),
    });
  };

  render(): CaseSlots {
    const { deck } = this;
    return {
      screen: html`<dt-vfd flush>
        <dt-pixel-panel
          role="img"
          aria-label=${deck.text('mine')}
          .columns=${screenWidth}
          .rows=${screenHeight}
          @pointerdown=${this.#onScreenPointer}
        ></dt-pixel-panel>
      </dt-vfd>`,
      readouts: lcd(deck, this.#statusLine),
      controls: html`${dpad(deck, { diagonals: true })}
        <div class="actions">
          <dt-tray shape="round"
            >${controlKey(deck, 'charge', deck.text('charge'), { shape: 'round' })}</dt-tray
          >
          ${startKey(deck)}
        </div>`,
    };
  }

  /** The words on the panel. With `whole` they are never caught half spelt. */
  #banner(whole: boolean): Banner | undefined {
    const { deck } = this;
    const { status, time, endedAt = time, engine } = deck.run;
    const { phase, phaseAge, level, player } = engine.state;
    const low = coveredRows.includes(player.y);
    const after = (seconds: number): number => (whole ? 1 : Math.min(seconds / spellingSeconds, 1));
    if (status === 'waiting') return { words: deck.text('pressStart'), shown: 1, low: true };
    if (status === 'paused') return { words: deck.text('pause'), shown: 1, low };
    if (status === 'over') return { words: deck.text('gameOver'), shown: after(time - endedAt), low };
    const seconds = phaseAge / stepsPerSecond;
    if (phase !== 'playing' || seconds >= levelBannerSeconds) return undefined;
    return { words: deck.text('levelNumber', { level }), shown: after(seconds) };
  }

  draw({ dt, fraction, still }: Frame): boolean {
    const { run, reducedMotion, host } = this.deck;
    const panel = host.renderRoot.querySelector('dt-pixel-panel');
    if (!panel) return false;
    const atOnce = still || reducedMotion;
    const banner = this.#banner(atOnce);
    const { state } = run.engine;
    panel.paint(
      (surface) => {
        // A stopped clock gives a fraction of 1, which here means the state exactly as it is.
        paintScene(surface, state, fraction % 1, reducedMotion);
        if (banner) paintBanner(surface, banner);
      },
      atOnce ? undefined : dt,
    );
    return !panel.settled || (banner !== undefined && banner.shown < 1);
  }
}
