import { noChange } from 'lit';
import { Directive, directive, type AttributePart } from 'lit/directive.js';

type Properties = Readonly<Record<string, string | number>>;

class CssProperties extends Directive {
  render(properties: Properties): string {
    return Object.entries(properties)
      .map(([name, value]) => `${name}:${value}`)
      .join(';');
  }

  override update({ element }: AttributePart, [properties]: [Properties]): typeof noChange {
    for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, String(value));
    return noChange;
  }
}

/**
 * `style=${cssProperties({ '--_angle': '90deg' })}`, with the same names at each render. A server writes the
 * attribute. A browser sets each property, which a strict content security policy allows and `styleMap` does not do.
 */
export const cssProperties = directive(CssProperties);
