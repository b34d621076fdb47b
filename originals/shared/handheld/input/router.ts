import type { Point } from '../../engine/direction.ts';
import type { GameTypes } from '../definition.ts';
import type { Session } from '../session.ts';
import { fromCode, type InputDevice } from './controls.ts';
import type { GamepadListener } from './gamepads.ts';

/** Decides who gets each input: the case, a dialog, the game's program or its engine. */
export class Router<Types extends GameTypes> implements GamepadListener {
  readonly #session: Session<Types>;

  constructor(session: Session<Types>) {
    this.#session = session;
  }

  use(device: InputDevice): void {
    const { controls } = this.#session;
    if (controls.device === device) return;
    controls.device = device;
    this.#session.refresh();
  }

  /** A control went down. Returns whether the press was used up, so that the engine must not see it. */
  press(name: string, source: string): boolean {
    const session = this.#session;
    const { run, presence } = session;
    const isVisitor = source !== fromCode;
    // A gamepad sends the case no event of its own to wake the sound.
    if (isVisitor) session.speaker.wake();
    if (this.#pressOnCase(name)) return true;
    if (isVisitor && run.isLocked) return true;

    const wasFrozen = run.held && run.status === 'playing' && isVisitor;
    if (isVisitor) run.held = false;
    const { isHalfHidden } = presence;
    session.refresh();
    if (wasFrozen) presence.lookAgain();
    const isUsedUp =
      (wasFrozen && name === 'start') || session.program.onPress?.(name) === true || this.#pressOnRun(name);
    // Whoever presses Start with the screen half hidden means to play, and not to be paused at once.
    if (isVisitor && isHalfHidden && run.status === 'playing')
      session.display.element
        .closest('[part=screen]')
        ?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    return isUsedUp;
  }

  /** What is held or set has changed. `once` holds the inputs that happen a single time, if any. */
  feed(once: object | undefined, source: string): void {
    const { run, host, isRendering } = this.#session;
    if (run.status === 'playing' || source === fromCode) run.feed(once);
    // A new scene may remove a key from under a thumb, which lets go of it in mid-render.
    if (isRendering) queueMicrotask(() => host.requestUpdate());
    else host.requestUpdate();
  }

  type(character: string): boolean {
    const session = this.#session;
    const isUsedUp = !session.run.isLocked && session.program.onType?.(character) === true;
    if (isUsedUp) session.refresh();
    return isUsedUp;
  }

  /** The visitor moved a knob or a stick, which plays on as a key does. */
  playOn(): void {
    const { run } = this.#session;
    if (run.held && run.status === 'playing') run.resume();
  }

  pressed(button: number, source: string): void {
    const { controls, dialog } = this.#session;
    this.use('gamepad');
    if (dialog?.isOpen) return dialog.pressButton(button);
    const name = controls.find(({ buttons }) => buttons?.includes(button));
    if (name !== undefined) controls.press(name, source);
  }

  released(source: string): void {
    this.#session.controls.hold([], source);
  }

  pushed(push: Point): void {
    const { program } = this.#session;
    if (!program.onStick) return;
    this.use('gamepad');
    this.playOn();
    program.onStick(push);
  }

  #pressOnCase(name: string): boolean {
    const session = this.#session;
    const { speaker, fullScreen, wording, run } = session;
    if (name === 'sound') {
      session.switchSound(!speaker.on);
      session.announce(wording.text(speaker.on ? 'soundOn' : 'soundOff'));
    } else if (name === 'fullscreen') fullScreen.toggle();
    else if (name === 'escape' && fullScreen.fillsWindow) {
      fullScreen.fillWindow(false);
      run.pause();
    } else return false;
    return true;
  }

  #pressOnRun(name: string): boolean {
    const { run, controls } = this.#session;
    if (run.status === 'playing') {
      if (!['start', 'pause', 'escape'].includes(name)) return false;
      run.pause();
    } else if (run.status === 'paused') {
      if (name !== 'start' && name !== 'pause') return false;
      run.resume();
    } else {
      if (name !== 'start' && !controls.table[name]?.starts) return false;
      run.start();
    }
    return true;
  }
}
