import { LitElement, type PropertyDeclaration } from 'lit';
import type { Rules } from './rules.ts';

/** What all parts share: a property makes sense as soon as it is set, whatever it was set to. */
export class Part extends LitElement {
  /** @internal */
  protected static rules: Rules = {};

  #warnings: Set<string> | undefined;

  /** @internal */
  override requestUpdate(name?: PropertyKey, oldValue?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, oldValue, options);
    if (typeof name !== 'string') return;
    const given: unknown = Reflect.get(this, name);
    const rule = (this.constructor as typeof Part).rules[name];
    // React assigns `disabled=""` as a property.
    const usable = rule ? rule(given) : options?.type === Boolean ? given === '' || Boolean(given) : given;
    if (Object.is(usable, given)) return this.propertyChanged?.();
    if (rule && given != null && usable !== Number(given)) this.warn(name, given, usable);
    Reflect.set(this, name, usable);
  }

  /** Runs at once, where Lit's own hooks wait for a microtask. */
  protected propertyChanged?(): void;

  protected warn(name: string, given: unknown, used: unknown): void {
    const shown = Number.isNaN(given) ? (this.getAttribute(name) ?? given) : given;
    const message = `<${this.localName}> cannot use ${name}="${String(shown)}"; using "${String(used)}".`;
    if (!this.#warnings?.has(message)) console.warn(message);
    (this.#warnings ??= new Set()).add(message);
  }
}
