/** Stands in for localStorage, whose items are its own properties. */
export class FakeStorage {
  #isFull = false;

  setFull(isFull: boolean) {
    this.#isFull = isFull;
  }
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, text: string) {
    if (this.#isFull) throw new DOMException("Full", "QuotaExceededError");
    this[key] = text;
  }
  removeItem(key: string) {
    delete this[key];
  }
}
