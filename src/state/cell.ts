import { useLayoutEffect, useId, useSyncExternalStore } from "react";

/** A value that both React renderers, the DOM's and the canvas's, can watch. */
export class Cell<T> {
  #value: T;
  readonly #listeners = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  readonly get = (): T => this.#value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  set(value: T): void {
    if (Object.is(value, this.#value)) return;
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }
}

/** A cell to which each of many components contributes one value. */
export class KeyedCell<T> extends Cell<ReadonlyMap<string, T>> {
  constructor() {
    super(new Map());
  }

  put(key: string, value: T | null): void {
    if (value === null && !this.get().has(key)) return;
    const next = new Map(this.get());
    if (value === null) next.delete(key);
    else next.set(key, value);
    this.set(next);
  }
}

export const useCell = <T>(cell: Cell<T>): T => useSyncExternalStore(cell.subscribe, cell.get, cell.get);

/** Keeps `value` in the cell while the component is mounted; `null` contributes nothing. */
export function useContribution<T>(cell: KeyedCell<T>, value: T | null): void {
  const key = useId();
  useLayoutEffect(() => cell.put(key, value), [cell, key, value]);
  useLayoutEffect(() => () => cell.put(key, null), [cell, key]);
}
