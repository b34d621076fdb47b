import type { PropertyDeclaration, PropertyValues } from 'lit';
import type { Fault } from '../model/fault.ts';
import { toBoolean, type Checks } from './checks.ts';
import { PortableElement } from './portable-element.ts';

/** What all parts share: a property makes sense as soon as it is set, whatever it was set to. */
export class Part extends PortableElement {
  /** @internal */
  protected static checks: Checks = {};

  /** @internal Attributes that have no property, and that the part reads when it renders. */
  protected static watchedAttributes = ['aria-label'];

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...this.watchedAttributes];
  }

  #warnedOf: Set<string> | undefined;

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if ((this.constructor as typeof Part).watchedAttributes.includes(name)) this.requestUpdate();
  }

  /** @internal */
  override requestUpdate(name?: PropertyKey, oldValue?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, oldValue, options);
    if (typeof name !== 'string') return;
    const given: unknown = Reflect.get(this, name);
    const check = (this.constructor as typeof Part).checks[name];
    const usable = check ? check(given) : options?.type === Boolean ? toBoolean(given) : given;
    if (Object.is(usable, given)) return this.propertyChanged?.(name);
    const isRespelt =
      given == null || usable === Number(given) || usable === `${given as string}`.toLowerCase();
    const attribute = typeof options?.attribute === 'string' ? options.attribute : name;
    if (check && !isRespelt) this.#warn([attribute, given, usable]);
    Reflect.set(this, name, usable);
  }

  /** Runs at once, where Lit's own hooks wait for a microtask. The constructor's own assignments run it too. */
  protected propertyChanged?(name: string): void;

  /** What a check cannot see, because it depends on several properties, which may be set in any order. */
  protected faults?(changed: PropertyValues): readonly Fault[];

  protected override update(changed: PropertyValues): void {
    for (const fault of this.faults?.(changed) ?? []) this.#warn(fault);
    super.update(changed);
  }

  /** Once for each name: a live reading that is out of range must not flood the console. */
  #warn([name, given, used]: Fault): void {
    if (this.#warnedOf?.has(name)) return;
    (this.#warnedOf ??= new Set()).add(name);
    const shown = Number.isNaN(given) ? (this.getAttribute(name) ?? given) : given;
    console.warn(`<${this.localName}> cannot use ${name}="${String(shown)}"; using "${String(used)}".`);
  }
}
