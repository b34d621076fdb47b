/** What a framework holds as state, and what a form resets to. Both come from the elements' manifest. */
import type { Binding, Facts } from '../facts/facts.ts';
import { elementsIn, mapElements, withAttributes, type Attributes, type Markup } from './markup.ts';
import { printValue } from './print-value.ts';

export interface BoundControl extends Binding {
  element: Markup;
  /** A number changes all through a drag; anything else changes once. */
  event: 'input' | 'change';
  /** Its first value, as source. */
  initial: string;
}

function bindingsOf({ tag }: Markup, facts: Facts): Binding[] {
  return facts.elements[tag]?.bindings ?? [];
}

function firstValue({ attributes, children }: Markup, { property, type }: Binding): unknown {
  const { [property]: given, min = 0, max = 100, endless } = attributes;
  if (type === 'boolean') return given === true;
  if (type === 'number') return Number(given ?? (endless ? 0 : (Number(min) + Number(max)) / 2));
  const option = children.find((child) => typeof child !== 'string');
  return given ?? option?.attributes.value ?? option?.children[0] ?? '';
}

/** The example's control, if it has just one, holding just one value. */
export function loneControl(markup: Markup, facts: Facts): BoundControl | undefined {
  const [only, another] = elementsIn(markup).flatMap((element) =>
    bindingsOf(element, facts).map((bound) => ({ element, ...bound })),
  );
  if (!only || another) return undefined;
  const event = only.type === 'number' ? 'input' : 'change';
  return { ...only, event, initial: printValue(firstValue(only.element, only)) };
}

/** The markup with a framework's own attributes in place of the control's value. */
export function bind(root: Markup, control: BoundControl, attributes: Attributes): Markup {
  if (root === control.element) return withAttributes(root, { [control.property]: undefined, ...attributes });
  const children = root.children.map((child) =>
    typeof child === 'string' ? child : bind(child, control, attributes),
  );
  return { ...root, children };
}

/** Most frameworks set `value` and `checked` as properties, but a form resets to the attributes. */
export function withResetValues(markup: Markup, facts: Facts, more: Attributes = {}): Markup {
  if (!elementsIn(markup).some(({ attributes }) => attributes.type === 'reset')) return markup;
  return mapElements(markup, (element) => {
    const defaults = bindingsOf(element, facts)
      .filter(({ property }) => property in element.attributes)
      .map(({ property, defaultProperty }) => [defaultProperty, element.attributes[property]]);
    return defaults.length > 0
      ? withAttributes(element, { ...Object.fromEntries(defaults), ...more })
      : element;
  });
}
