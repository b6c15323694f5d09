// Code that loads on demand. Each piece goes by the function that imports it.

type Load<T> = () => Promise<T>;

const loaded = new WeakMap<Load<unknown>, unknown>();
const underWay = new Map<Load<unknown>, Promise<unknown>>();

export const loadedNow = <T>(load: Load<T>): T | undefined => loaded.get(load) as T | undefined;

/** For a server, which imports it all beforehand. */
export const setLoaded = <T>(load: Load<T>, value: T): void => void loaded.set(load, value);

/** A failure is not kept: the next call tries again. */
export function loadOnce<T>(load: Load<T>): Promise<T> {
  if (!underWay.has(load)) {
    const loading = load().then((value) => (setLoaded(load, value), value));
    underWay.set(load, loading);
    const done = (): boolean => underWay.delete(load);
    loading.then(done, done);
  }
  return underWay.get(load) as Promise<T>;
}

export const loadsUnderWay = (): Promise<unknown>[] => [...underWay.values()];
