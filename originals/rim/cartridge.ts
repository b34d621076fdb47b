import { html, type TemplateResult } from 'lit';
import type { DtKnob } from '../../kit/parts/knob/knob.ts';
import '../../kit/parts/knob/knob.ts';
import '../../kit/parts/vfd/vfd.ts';
import type { Direction, Point } from '../shared/engine/direction.ts';
import { Cartridge, type CaseSlots, type Frame } from '../shared/handheld/cartridge.ts';
import { arrowIcon } from '../shared/handheld/case/dpad.ts';
import { controlKey } from '../shared/handheld/case/keys.ts';
import { followPointer, pointIn } from '../shared/handheld/input/pointer.ts';
import { Aim } from './aim.ts';
import { createPilot, createRimShooter } from './engine/index.ts';
import type { MessageKey, RimEvent, RimInput, RimShooter } from './engine/index.ts';
import type { ownMessages } from './messages.ts';
import { setupFor, type OwnOptions, type Setup } from './options.ts';
import { readouts } from './readouts.ts';
import { Effects } from './screen/effects.ts';
import { drawPicture, menuTop, type Words } from './screen/picture.ts';
import { Drawing } from '../shared/screen/vectors/drawing.ts';
import '../shared/screen/vectors/vector-panel.ts';
import { cueFor } from './sounds.ts';

export interface RimTypes {
  engine: RimShooter;
  options: OwnOptions;
  control: Direction | 'fire' | 'zap' | 'jump';
  message: MessageKey | keyof typeof ownMessages;
}

/** The demo opens once an enemy has climbed this far, so that even a still of it shows a fight. */
const demoDepth = 0.3;
const mostDemoLeadSteps = 360;

/** One turn of the knob is once round a classic well. */
const knobDetents = 16;

function pictureCoordinates(event: PointerEvent): Point {
  const { x, y } = pointIn(event.currentTarget as Element, event);
  return { x: 2 * x - 1, y: 2 * y - 1 };
}

export class RimCartridge extends Cartridge<RimTypes> {
  readonly #aim = new Aim();
  #effects = new Effects();
  #knownSetup: Setup | undefined;
  #pickedLevel: number | undefined;
  #knobValue = 0;

  get #setup(): Setup {
    return (this.#knownSetup ??= setupFor(this.deck.options));
  }

  get #startLevel(): number {
    const { startLevels, levels } = this.#setup.config;
    return Math.min(this.#pickedLevel ?? this.deck.options.level ?? startLevels[0]!.level, levels.length);
  }

  override get bestTable(): string {
    return this.#setup.bestTable;
  }

  createEngine(seed: number, purpose: 'play' | 'waiting'): RimShooter {
    const game = createRimShooter({ ...this.#setup.config, seed });
    game.reset(this.#startLevel);
    if (purpose === 'play') return game;
    const { state } = game;
    while (state.steps < mostDemoLeadSteps && state.enemies.every(({ depth }) => depth > demoDepth))
      game.step();
    game.drain();
    return game;
  }

  override createDemoPilot(): (game: RimShooter) => RimInput {
    const pilot = createPilot();
    return (game) => {
      // The demo previews the chosen level, so it starts again rather than moving on.
      if (game.state.level !== this.#startLevel) game.reset(this.#startLevel);
      return pilot(game);
    };
  }

  override assist(input: RimInput): RimInput {
    return this.#aim.steer(this.deck.run.engine, input);
  }

  override onRun(): void {
    this.#effects = new Effects();
  }

  override onStatus(): void {
    this.#aim.drop();
  }

  override onOption(name: string): void {
    if (name === 'preset' || name === 'config') this.#knownSetup = undefined;
    if (name === 'preset' || name === 'config' || name === 'level') this.#pickedLevel = undefined;
  }

  override onEvent(event: RimEvent): void {
    const { deck } = this;
    this.#effects.note(event, deck.run.engine);
    const cue = cueFor(event);
    if (cue) deck.play(cue);
    if (event.type === 'message' && !['points', 'gameOver'].includes(event.key))
      deck.announce(this.#message());
    if (event.type !== 'player-died') return;
    deck.flashLamp();
    if (event.lives > 0) deck.announce(deck.text('lives', { value: event.lives }));
  }

  override onPress(control: string): boolean {
    const { run } = this.deck;
    if (run.isUnderWay) return false;
    // Fire does not restart a finished game, because the player is probably still hammering it.
    if (control === 'fire' && run.status === 'waiting') run.start();
    else if (control === 'left' || control === 'right') this.#pickLevel(control === 'left' ? -1 : 1);
    return false;
  }

  render(): CaseSlots {
    const { deck } = this;
    const { config } = deck.run.engine;
    const pill = { shape: 'pill' } as const;
    const steerKey = (way: 'left' | 'right'): TemplateResult =>
      controlKey(deck, way, arrowIcon(way), { ...pill, label: deck.text(way) });
    return {
      screen: html`<dt-vfd flush>
        <dt-vector-screen
          role="img"
          aria-label=${deck.text('web')}
          @pointerdown=${this.#onScreenDown}
          @pointermove=${this.#onScreenMove}
          @pointerleave=${() => this.#aim.lift()}
        ></dt-vector-screen>
      </dt-vfd>`,
      readouts: readouts(deck, this.#startLevel),
      controls: html`
        <dt-tray shape="pill">${steerKey('left')}${steerKey('right')}</dt-tray>
        <dt-tray shape="pill">
          ${controlKey(deck, 'zap', deck.text('zapKey'), { ...pill, disabled: !config.superzapper })}
          ${controlKey(deck, 'jump', deck.text('jumpKey'), { ...pill, disabled: !config.powerUps })}
        </dt-tray>
        <dt-knob
          endless
          tabindex="-1"
          detents=${knobDetents}
          aria-label=${deck.text('spinner')}
          @input=${this.#onKnob}
        ></dt-knob>
        ${controlKey(deck, 'start', deck.text('start'), { shape: 'pill' })}
        <dt-tray shape="round"
          >${controlKey(deck, 'fire', deck.text('fireKey'), { shape: 'round', variant: 'primary' })}</dt-tray
        >
      `,
    };
  }

  draw({ fraction }: Frame): boolean {
    const { run, host, options, reducedMotion } = this.deck;
    const look = options.look ?? this.#setup.look;
    const subject = {
      game: run.engine,
      look,
      effects: this.#effects,
      words: this.#words(),
      reducedMotion,
      fraction,
    };
    const drawing = new Drawing();
    drawPicture(drawing, subject);
    host.renderRoot.querySelector('dt-vector-screen')?.show(drawing);
    return false;
  }

  /** The `messages` option outranks the config's own texts. */
  #message(): string {
    const { message } = this.deck.run.engine.state;
    if (!message) return '';
    const isReplaced = this.deck.options.messages?.[message.key] !== undefined;
    return isReplaced ? this.deck.text(message.key, { value: message.value }) : message.text;
  }

  #words(): Words {
    const { deck } = this;
    const { status } = deck.run;
    if (status === 'paused') return { banner: deck.text('paused') };
    if (status === 'over') return { banner: this.#message() };
    if (status === 'playing') return { message: this.#message() };
    const { startLevels } = this.#setup.config;
    const level = deck.text('level', { value: this.#startLevel });
    const bonus = startLevels.find((start) => start.level === this.#startLevel)?.bonus;
    const note = bonus ? deck.text('startBonus', { value: bonus }) : deck.text('pressStart');
    return {
      menu: { title: deck.text('title'), choice: startLevels.length > 1 ? `< ${level} >` : level, note },
    };
  }

  /** Goes to the next start level up or down, and round from either end. After a game it only opens the menu. */
  #pickLevel(way: number): void {
    const { deck } = this;
    if (deck.run.status === 'waiting') {
      const levels = this.#setup.config.startLevels.map(({ level }) => level).sort((a, b) => (a - b) * way);
      this.#pickedLevel = levels.find((level) => (level - this.#startLevel) * way > 0) ?? levels[0];
    }
    deck.run.quit();
    deck.announce(deck.text('level', { value: this.#startLevel }));
  }

  readonly #onKnob = (event: Event): void => {
    const { run, controls } = this.deck;
    const { value } = event.currentTarget as DtKnob;
    const turned = value - this.#knobValue;
    this.#knobValue = value;
    if (run.status === 'playing') controls.set('spin', turned, 'knob');
    else if (run.status === 'waiting' && turned !== 0) this.#pickLevel(Math.sign(turned));
  };

  readonly #onScreenMove = (event: PointerEvent): void => {
    if (this.deck.run.status === 'playing') this.#aim.pointAt(pictureCoordinates(event));
  };

  /** In play a press aims and fires. Otherwise a tap picks a level, or starts. */
  readonly #onScreenDown = (down: PointerEvent): void => {
    if (down.button !== 0) return;
    const { run, controls } = this.deck;
    const point = pictureCoordinates(down);
    const source = `screen ${down.pointerId}`;
    if (run.status === 'playing') {
      this.#aim.pointAt(point);
      controls.press('fire', source);
      followPointer(down, { end: () => controls.release('fire', source) });
      return;
    }
    const picks = run.status === 'waiting' && point.y > menuTop && Math.abs(point.x) > 0.25;
    const control = picks ? (point.x < 0 ? 'left' : 'right') : 'start';
    followPointer(down, { end: (lifted) => lifted && controls.tap(control, source) });
  };
}
