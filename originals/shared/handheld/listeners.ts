type Listener = (value: never) => void;

/** The listeners behind `hooks.on`. */
export class Listeners {
  readonly #subscriptions = new Set<{ type: string; listener: Listener }>();

  add(type: string, listener: Listener): () => void {
    const subscription = { type, listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  emit(type: string, value: unknown): void {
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

  clear(): void {
    this.#subscriptions.clear();
  }
}
