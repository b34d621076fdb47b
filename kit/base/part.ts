import { LitElement, type PropertyDeclaration } from 'lit';
import { toBoolean, type Rules } from './rules.ts';

/** These mean nothing on the host, which has no role, so a part passes them on to the element that has. */
const ariaAttributes = ['aria-label', 'aria-labelledby', 'aria-describedby'];

/** What all parts share: a property makes sense as soon as it is set, whatever it was set to. */
export class Part extends LitElement {
  /** @internal */
  protected static rules: Rules = {};

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ariaAttributes];
  }

  #warnedOf: Set<string> | undefined;

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  /** @internal */
  override requestUpdate(name?: PropertyKey, oldValue?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, oldValue, options);
    if (typeof name !== 'string') return;
    const given: unknown = Reflect.get(this, name);
    const rule = (this.constructor as typeof Part).rules[name];
    const usable = rule ? rule(given) : options?.type === Boolean ? toBoolean(given) : given;
    if (Object.is(usable, given)) return this.propertyChanged?.();
    if (rule && given != null && usable !== Number(given)) this.warn(name, given, usable);
    Reflect.set(this, name, usable);
  }

  /** Runs at once, where Lit's own hooks wait for a microtask. */
  protected propertyChanged?(): void;

  /** Once for each name: a live reading that is out of range must not flood the console. */
  protected warn(name: string, given: unknown, used: unknown): void {
    if (this.#warnedOf?.has(name)) return;
    (this.#warnedOf ??= new Set()).add(name);
    const shown = Number.isNaN(given) ? (this.getAttribute(name) ?? given) : given;
    console.warn(`<${this.localName}> cannot use ${name}="${String(shown)}"; using "${String(used)}".`);
  }
}
