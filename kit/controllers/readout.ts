/** A printed value that turns into a text field when it is clicked, or when a figure is typed. */
import { html, type TemplateResult } from 'lit';

type FromEntry<Kind extends Event> = Kind & { target: HTMLInputElement };

/** Shows the field, with the printed value selected in it. */
export function openEntry(entry: HTMLInputElement | null): void {
  if (!entry?.hidden) return;
  entry.hidden = false;
  entry.value = entry.defaultValue = entry.nextSibling!.textContent!;
  entry.focus();
  entry.select();
}

function onKeyDown(event: FromEntry<KeyboardEvent>): void {
  const { key, target: entry } = event;
  if (event.isComposing || (key !== 'Enter' && key !== 'Escape')) return;
  // Neither may go on to submit a form or close a dialog.
  event.preventDefault();
  event.stopPropagation();
  if (key === 'Escape') entry.value = entry.defaultValue;
  ((entry.getRootNode() as ShadowRoot).host as HTMLElement).focus();
}

/** The field, which belongs just before the printed value. `onEnter` has what was typed, once the visitor has left. */
export function renderEntry(name: string, onEnter: (typed: string) => void): TemplateResult {
  const onBlur = ({ target: entry }: FromEntry<FocusEvent>): void => {
    entry.hidden = true;
    // The text may be rounded, so leaving it as it was must not round the value.
    if (entry.value !== entry.defaultValue) onEnter(entry.value);
  };
  // The page hears of a change of value, and not of each letter.
  return html`<input
    id="entry"
    dir="ltr"
    hidden
    aria-label=${name}
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="done"
    @input=${(event: Event) => event.stopPropagation()}
    @keydown=${onKeyDown}
    @blur=${onBlur}
  />`;
}
