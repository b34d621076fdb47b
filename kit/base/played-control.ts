import { Drag } from '../controllers/drag.ts';
import { HeldKeys } from '../controllers/held-keys.ts';
import { Holds } from '../model/holds.ts';
import { FormControl } from './form-control.ts';

/** Long enough to be heard as a note. */
const tapMilliseconds = 200;

/**
 * A set of keys that is played rather than set: fingers slide across it, and several are down at once.
 * A fieldset disables it and a label names it, but it gives a form no value.
 */
export abstract class PlayedControl<Thing> extends FormControl<never> {
  protected readonly holds = new Holds<Thing>((thing, isDown) => {
    this.requestUpdate();
    this.report(thing, isDown);
  });

  protected readonly keys = new HeldKeys(this, () => this.inactive);

  protected readonly drag = new Drag(this, {
    multiple: true,
    disabled: () => this.inactive,
    start: ({ pointerId }) => ({
      move: (event) => this.holds.set(pointerId, this.thingsUnder(event)),
      end: () => this.holds.set(pointerId, []),
    }),
  });

  #tapTimer: ReturnType<typeof setTimeout> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#endTap();
  }

  protected get stateNames(): readonly string[] {
    return [];
  }

  protected get formValue(): null {
    return null;
  }

  protected override get validates(): boolean {
    return false;
  }

  protected abstract thingsUnder(event: PointerEvent): Thing[];

  protected abstract report(thing: Thing, isDown: boolean): void;

  protected announce(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  protected holdByKey(event: KeyboardEvent, thing: Thing): void {
    if (this.inactive) return;
    this.keys.hold(
      event,
      () => this.holds.set(event, [thing]),
      () => this.holds.set(event, []),
    );
  }

  /** A screen reader or voice control sends a click with no press before it. */
  protected tap({ detail }: MouseEvent, thing: Thing): void {
    if (detail !== 0 || this.inactive) return;
    this.#endTap();
    this.#tapTimer = setTimeout(() => this.#endTap(), tapMilliseconds);
    this.holds.set('tap', [thing]);
  }

  #endTap(): void {
    clearTimeout(this.#tapTimer);
    this.holds.set('tap', []);
  }
}
