import { noChange } from 'lit';
import { Directive, directive, type ChildPart } from 'lit/directive.js';

type Words = string | number | null | undefined;

class LiveText extends Directive {
  #shown: Words;

  render(text: Words): Words {
    return text;
  }

  override update(_part: ChildPart, [text]: [Words]): Text | typeof noChange {
    if (text === this.#shown) return noChange;
    this.#shown = text;
    return document.createTextNode(`${text ?? ''}`);
  }
}

/** Text that changes. A page translator replaces the node that Lit would write to, so each text gets a new one. */
export const liveText = directive(LiveText);
