/**
 * Runs `action` once every listener has seen the event, as a browser does with a default action.
 * Call it from a capturing listener.
 */
export function afterDispatch(event: Event, action: () => void): void {
  const path = event.composedPath();
  const listening = new AbortController();
  const finish = (): void => {
    if (listening.signal.aborted) return;
    listening.abort();
    action();
  };
  for (const target of path) {
    target.addEventListener(
      event.type,
      (seen) => {
        if (seen === event && (event.cancelBubble || target === path.at(-1))) finish();
      },
      { signal: listening.signal },
    );
  }
  // After stopImmediatePropagation, none of those listeners runs.
  setTimeout(finish);
}
