import { useCallback, useRef, useSyncExternalStore } from "react";
import { sameData } from "../state/sameData.ts";
import { useRegistry } from "./IntersectionProvider.tsx";
import type { Registry } from "./Registry.ts";

type Select<T> = (registry: Registry) => T;

/** Plain data read from the registry. The component re-renders only when that data changes. */
export function useQuery<T>(user: string, select: Select<T>, of?: "outermost"): T {
  const own = useRegistry(user);
  const registry = of ? own[of] : own;
  const cache = useRef<{ registry: Registry; select: Select<T>; version: number; value: T }>(null);
  const read = useCallback((): T => {
    const last = cache.current;
    const version = registry.version.get();
    if (last?.select === select && last.registry === registry && last.version === version) return last.value;
    const fresh = select(registry);
    const value = last && sameData(last.value, fresh) ? last.value : fresh;
    cache.current = { registry, select, version, value };
    return value;
  }, [registry, select]);
  return useSyncExternalStore(registry.version.subscribe, read, read);
}
