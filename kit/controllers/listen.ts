/** Listens for some events while they are being captured, where nothing below can stop them. The result stops it. */
export function listen<Heard extends Event>(
  target: EventTarget,
  types: readonly string[],
  listener: (event: Heard) => void,
): () => void {
  for (const type of types) target.addEventListener(type, listener as EventListener, true);
  return () => {
    for (const type of types) target.removeEventListener(type, listener as EventListener, true);
  };
}
