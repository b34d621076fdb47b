import { afterDispatch } from '../../base/after-dispatch.ts';
import { defaultButtonOf, type Submitter } from '../../base/default-button.ts';

/** A custom element cannot be a form's submitter, so a native button stands in for the moment. */
export function submitWith(key: Submitter, form: HTMLFormElement): void {
  const button = document.createElement('button');
  for (const { name, value } of key.attributes) {
    if (/^form./.test(name)) button.setAttribute(name, value);
  }
  // A field named "append" would hide that method of the form.
  form.appendChild(Object.assign(button, { hidden: true, name: key.name, value: key.value ?? '' }));
  form.requestSubmit(button);
  button.remove();
}

/** Enter in a field presses the form's first submit button, but the browser looks only for native ones. */
export function submitOnEnter(event: Event): void {
  const field = event.target;
  if ((event as KeyboardEvent).key !== 'Enter' || !(field instanceof HTMLInputElement)) return;
  if (/button|submit|reset|image|file|color/.test(field.type)) return;
  afterDispatch(event, () => {
    const first = defaultButtonOf(field.form);
    if (event.defaultPrevented || first?.localName !== 'dt-key') return;
    event.preventDefault();
    first.click();
  });
}
