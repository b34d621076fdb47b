type Listener = (value: never) => void;

/** Whoever is listening to a game: through `hooks.on`, or for DOM events on the element. */
export class Listeners {
  readonly #host: EventTarget;
  readonly #news: { type: string; value: unknown; event: CustomEvent }[] = [];
  readonly #subscriptions = new Set<{ type: string; listener: Listener }>();

  constructor(host: EventTarget) {
    this.#host = host;
  }

  add(type: string, listener: Listener): () => void {
    const subscription = { type, listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  /** What a listener causes waits its turn, so that every listener hears things in the order they happened. */
  publish(type: string, value: unknown, domType: string, detail: unknown): void {
    const event = new CustomEvent(domType, { detail, bubbles: true, composed: true });
    if (this.#news.push({ type, value, event }) > 1) return;
    for (const item of this.#news) {
      this.#host.dispatchEvent(item.event);
      this.#emit(item.type, item.value);
    }
    this.#news.length = 0;
  }

  clear(): void {
    this.#subscriptions.clear();
  }

  #emit(type: string, value: unknown): void {
    // A copy, so that a listener added while emitting waits for the next event.
    for (const subscription of Array.from(this.#subscriptions)) {
      if (subscription.type !== type || !this.#subscriptions.has(subscription)) continue;
      try {
        subscription.listener(value as never);
      } catch (error) {
        console.error(error);
      }
    }
  }
}
