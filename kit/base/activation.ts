/** As in a `<label>` or a `<button>`, a click on one of these is not meant for what holds it. */
const interactive = 'a[href], button, input, select, textarea, summary';

function isControl(node: EventTarget): boolean {
  return (node as Element).matches?.(interactive) || 'formAssociated' in node.constructor;
}

/** Whether a click works this control: https://dom.spec.whatwg.org/#concept-event-dispatch */
export function activates(event: Event, host: HTMLElement): boolean {
  // A plain `Event` named "click" works nothing.
  if (!('button' in event)) return false;
  if (event.target === host) return true;
  const path = event.composedPath();
  const slotted = path.slice(0, path.indexOf(host)).filter((node) => host.contains(node as Node));
  return event.bubbles && !slotted.some(isControl);
}
