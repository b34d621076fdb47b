/** A custom element cannot be a form's submitter or its default button, so a native button stands in for a moment. */
import { afterDispatch } from '../../base/after-dispatch.ts';
import { defaultButtonOf } from '../../base/default-button.ts';
import { windowOf } from '../../base/window-of.ts';
import { listen } from '../../controllers/listen.ts';

function standInFor(key: HTMLElement, copied: RegExp): HTMLButtonElement {
  const button = Object.assign(key.ownerDocument.createElement('button'), { type: 'submit', hidden: true });
  for (const { name, value } of key.attributes) {
    if (copied.test(name)) button.setAttribute(name, value);
  }
  return button;
}

export function submitWith(key: HTMLElement, form: HTMLFormElement): void {
  const button = standInFor(key, /^(form|data-|(id|class|name|value)$)/);
  // A field named "append" or "contains" would hide that method of the form.
  if (key.closest('form') === form) key.after(button);
  else form.appendChild(button);

  // Some libraries take the submitter to be the button that last had the focus. A focus trap must not hear of it.
  const feign = (type: string): void => {
    form.addEventListener(type, (event) => event.stopPropagation(), { once: true });
    button.dispatchEvent(new FocusEvent(type, { bubbles: true }));
  };
  feign('focusin');
  form.requestSubmit(button);
  feign('focusout');
  button.remove();
}

/** The browser presses the stand-in, so that the field's `change` comes first, and that hands on to the key. */
export function submitOnEnter(event: Event): void {
  const field = event.target as HTMLInputElement;
  if ((event as KeyboardEvent).key !== 'Enter' || field.localName !== 'input') return;
  if (/button|submit|reset|image|file|color/.test(field.type)) return;
  afterDispatch(event, () => {
    const key = defaultButtonOf(field.form);
    if (event.defaultPrevented || key?.localName !== 'dt-key') return;
    // A test's made-up keystroke has no default action.
    if (!event.isTrusted) {
      event.preventDefault();
      return key.click();
    }
    const button = standInFor(key, /^form$/);
    const handOn = (click: Event): void => {
      if (click.composedPath()[0] !== button) return;
      click.preventDefault();
      click.stopImmediatePropagation();
      button.remove();
      key.click();
    };
    // The window hears it before the page does, unless the form is in a closed shadow root.
    const stopListening = listen(windowOf(key), ['click'], handOn);
    button.addEventListener('click', handOn);
    key.before(button);
    setTimeout(() => {
      stopListening();
      button.remove();
    });
  });
}
