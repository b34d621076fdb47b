/**
 * Runs `action` once every listener has seen the event, as a browser does with a default action.
 * Call it from a capturing listener.
 */
export function afterDispatch(event: Event, action: () => void): void {
  const path = event.composedPath();
  const last = event.bubbles ? path.at(-1) : event.target;
  const finish = (): void => {
    clearTimeout(timer);
    for (const target of path) target.removeEventListener(event.type, listener);
    action();
  };
  const listener = (seen: Event): void => {
    if (seen === event && (event.cancelBubble || event.currentTarget === last)) finish();
  };
  for (const target of path) target.addEventListener(event.type, listener);
  // After stopImmediatePropagation, none of those listeners runs.
  const timer = setTimeout(finish);
}
