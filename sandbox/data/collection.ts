import { allowOptions } from "./strict.ts";

/** Foundry's Map that iterates over its values. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<[string, T]> = []) {
    this.#entries = new Map(entries);
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.#entries.values();
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  get(id: string | null | undefined, options?: { strict?: boolean }): T | undefined {
    allowOptions("Collection#get", options, ["strict"]);
    if (options?.strict && !this.#entries.has(id ?? "")) throw new Error(`The id "${id}" is not in the collection.`);
    return this.#entries.get(id ?? "");
  }

  getName(name: string, options?: object): T | undefined {
    allowOptions("Collection#getName", options);
    return this.find((entry) => (entry as { name?: string }).name === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, value: T): this {
    this.#entries.set(id, value);
    return this;
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  values(): MapIterator<T> {
    return this.#entries.values();
  }

  entries(): MapIterator<[string, T]> {
    return this.#entries.entries();
  }

  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, value: T, index: number) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
