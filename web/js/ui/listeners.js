/**
 * A set of callbacks for one kind of change. Each stays until its signal aborts.
 * @template T
 */
export class Listeners {
  /** @type {Set<(value: T) => void>} */
  #callbacks = new Set();

  /** @type {(callback: (value: T) => void, signal?: AbortSignal) => void} */
  add = (callback, signal) => {
    if (signal?.aborted) return;
    this.#callbacks.add(callback);
    signal?.addEventListener("abort", () => this.#callbacks.delete(callback), { once: true });
  };

  /** @param {T} value */
  tell(value) {
    for (const callback of [...this.#callbacks]) callback(value);
  }
}
