import { html } from 'lit';
import '../../kit/parts/vfd/vfd.ts';
import { Cartridge, type CaseSlots, type Frame } from '../shared/handheld/cartridge.ts';
import { Sequencer } from '../shared/handheld/sound/sequencer.ts';
import type { Status } from '../shared/handheld/types.ts';
import '../shared/screen/pixel-panel.ts';
import { CrowControls } from './case/crow-controls.ts';
import { editorGroups, listGroups, playGroups } from './case/groups.ts';
import { readouts } from './case/readouts.ts';
import { ScreenPointer } from './case/screen-pointer.ts';
import type { Editor } from './editor/editor.ts';
import { createMirrorDelivery, openingState, type MirrorDeliveryEngine } from './engine/game.ts';
import { createPilot, type MirrorDeliveryPilot } from './engine/pilot/pilot.ts';
import type { MirrorDeliveryEvent, MirrorDeliveryInput } from './engine/state.ts';
import { stepsPerSecond, worldHeight, worldWidth } from './engine/world.ts';
import { winsSlot } from './saves.ts';
import { Menus } from './menus.ts';
import type { Words } from './messages.ts';
import { endingMessages } from './screen/cards.ts';
import { isCelebrating, paintEditorScene, paintListScene, paintPlayScene } from './screen/scenes.ts';
import { cues, tune } from './sounds.ts';
import type { MirrorDeliveryTypes } from './types.ts';

const tempo = { usual: 132, hurried: 168, hurrySteps: 15 * stepsPerSecond };

export class MirrorDeliveryCartridge extends Cartridge<MirrorDeliveryTypes> {
  readonly #menus = new Menus(this.deck);
  readonly #crow = new CrowControls(this.deck);
  readonly #pointer = new ScreenPointer(this.deck, this.#crow, () => this.#openEditor);
  readonly #music = new Sequencer(this.deck.speaker, tune);
  readonly #pilots = { luke: createPilot(), crow: createPilot({ role: 'crow' }) };
  readonly #words: Words = (name, values) => this.deck.text(name, values);
  #wins = this.deck.store.read(winsSlot);

  override get bestTable(): undefined {
    return undefined;
  }

  override get capturesTouch(): boolean {
    return super.capturesTouch || this.#openEditor !== undefined;
  }

  /** The editor, unless it is waiting behind a test play. */
  get #openEditor(): Editor | undefined {
    return this.deck.run.status === 'waiting' ? this.#menus.editor : undefined;
  }

  get #tally(): string {
    return this.deck.text('tally', this.#wins);
  }

  createEngine(seed: number): MirrorDeliveryEngine {
    return createMirrorDelivery({ seed, level: this.#menus.playable });
  }

  override createDemoPilot(): MirrorDeliveryPilot | undefined {
    const { editor, list, playable } = this.#menus;
    if (editor || playable === undefined || list.chosen.kind === 'new') return undefined;
    const { luke, crow } = this.#pilots;
    return (game) => ({ ...luke(game), ...crow(game) });
  }

  override assist(input: MirrorDeliveryInput): MirrorDeliveryInput {
    const { players } = this.#menus;
    if (players === 'both') return input;
    const { engine } = this.deck.run;
    const { pointer, flyX, flyY, shoot, peck, ...keys } = input;
    return {
      ...(players === 'luke' ? keys : this.#pilots.luke(engine)),
      ...(players === 'crow' ? { pointer, flyX, flyY, shoot, peck } : this.#pilots.crow(engine)),
    };
  }

  override onRun(): void {
    this.#music.rewind();
  }

  override onStatus(status: Status): void {
    const { run, store } = this.deck;
    const { editor, players } = this.#menus;
    this.#followScene();
    if (status === 'playing') return;
    // The next run must not begin with the Crow diving for where the mouse was left.
    this.#crow.pointAt(undefined);
    const winner = status === 'over' && run.engine.state.winner;
    if (!winner || !run.counts || editor || players === 'none') return;
    store.change(winsSlot, (wins) => ({ ...wins, [winner]: wins[winner] + 1 }));
    this.#wins = store.read(winsSlot);
  }

  override onOption(name: string): void {
    const { options, run, store } = this.deck;
    const menus = this.#menus;
    if (name === 'players') menus.players = options.players ?? 'both';
    if (name === 'level') {
      menus.closeEditor();
      menus.list.followOption();
    }
    if (name === 'storage') {
      const before = JSON.stringify(menus.playable);
      this.#wins = store.read(winsSlot);
      menus.list.reload();
      if (run.status === 'waiting' && JSON.stringify(menus.playable) !== before) run.quit();
    }
  }

  override onPress(control: string): boolean {
    const { run } = this.deck;
    if (run.status === 'waiting') {
      const isUsedUp = this.#menus.press(control);
      this.#followScene();
      return isUsedUp;
    }
    if (control !== 'quit' && !(control === 'escape' && run.status === 'over')) return false;
    // A slip of the thumb only pauses. It takes a second press to lose the run.
    if (run.status === 'playing') run.pause();
    else run.quit();
    return true;
  }

  override onGamepads(pads: Gamepad[]): void {
    if (this.deck.run.status === 'playing') this.#crow.followGamepads(pads);
  }

  override onEvent(event: MirrorDeliveryEvent): void {
    const { deck } = this;
    deck.play(cues[event.type === 'over' ? (`${event.winner}-wins` as const) : event.type]);
    if (event.type === 'stun' && event.cause === 'granny') deck.play(cues.shotgun);
    if (event.type === 'break') deck.flashLamp();
    if (event.type === 'cat') deck.announce(deck.text('catComes'));
    if (event.type === 'deliver' && event.left > 0)
      deck.announce(deck.text('delivered', { left: event.left }));
  }

  override describeResult(): string {
    const { ending } = this.deck.run.engine.state;
    return `${this.#statusText()}. ${ending ? this.deck.text(endingMessages[ending]) : ''}.`;
  }

  render(): CaseSlots {
    const { deck } = this;
    const { list, dialog } = this.#menus;
    const editor = this.#openEditor;
    const isWaiting = deck.run.status === 'waiting';
    const groups = editor
      ? editorGroups(deck, editor)
      : isWaiting
        ? listGroups(deck)
        : playGroups(deck, this.#crow.push);
    const state =
      isWaiting && !deck.run.isDemo
        ? openingState(editor?.draft.level ?? list.chosen.level)
        : deck.run.engine.state;
    const pointer = this.#pointer;
    this.#followScene();
    return {
      screen: html`<dt-vfd flush>
        <dt-pixel-panel
          role="img"
          aria-label="${deck.text('street')}: ${state.map.name}"
          .columns=${worldWidth}
          .rows=${worldHeight}
          @pointermove=${pointer.move}
          @pointerleave=${pointer.move}
          @pointerdown=${pointer.down}
          @mousedown=${pointer.mouseDown}
          @click=${pointer.click}
        ></dt-pixel-panel>
      </dt-vfd>`,
      readouts: readouts(state, this.#statusText(), this.#tally, this.#words),
      controls: groups.left,
      extra: html`<div class="crow-controls" part="controls">${groups.right}</div>
        ${dialog.render()}`,
    };
  }

  draw(frame: Frame): boolean {
    const { deck } = this;
    const { list, players, editor: testing } = this.#menus;
    const { status, engine } = deck.run;
    const editor = this.#openEditor;
    const isBusy = editor?.advance(frame.dt, frame.still) ?? false;
    if (status === 'playing' && !frame.still) {
      this.#music.advance(frame.dt, engine.state.stepsLeft < tempo.hurrySteps ? tempo.hurried : tempo.usual);
    }

    const view = { deck, frame, players, words: this.#words };
    const panel = deck.host.renderRoot.querySelector('dt-pixel-panel');
    panel?.paint(
      (surface) => {
        if (editor) paintEditorScene(surface, view, editor);
        else if (status === 'waiting') paintListScene(surface, view, list, this.#tally);
        else paintPlayScene(surface, view, testing !== undefined);
      },
      frame.still || deck.reducedMotion ? undefined : frame.dt,
    );
    return isBusy || isCelebrating(view) || panel?.settled === false;
  }

  #followScene(): void {
    this.scene = this.deck.run.status !== 'waiting' ? 'play' : this.#menus.editor ? 'editor' : 'main';
  }

  #statusText(): string {
    const { deck } = this;
    if (this.#openEditor) return deck.text('editor');
    if (deck.run.status !== 'over') return deck.statusText;
    return deck.text(deck.run.engine.state.winner === 'luke' ? 'lukeWins' : 'crowWins');
  }
}
