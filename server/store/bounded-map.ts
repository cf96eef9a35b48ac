/** A map of bounded size, which forgets what was set longest ago. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  constructor(private capacity: number) {
    super();
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    if (this.size >= this.capacity) this.delete(this.keys().next().value!);
    return super.set(key, value);
  }
}
