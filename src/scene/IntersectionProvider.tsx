import { createContext, useContext, useState, type ReactNode } from "react";
import { Registry } from "./Registry.ts";

export const RegistryContext = createContext<Registry | null>(null);

export interface IntersectionProviderProps {
  /** Shapes, and components that use the hooks, at any depth. */
  children?: ReactNode;
}

/** Tests the shapes below it against each other. It works inside or outside a `<Canvas>`. */
export function IntersectionProvider({ children }: IntersectionProviderProps): ReactNode {
  const [registry] = useState(() => new Registry());
  return <RegistryContext value={registry}>{children}</RegistryContext>;
}

export function useRegistry(user: string): Registry {
  const registry = useContext(RegistryContext);
  if (!registry) throw new Error(`${user} must be inside a <Figure> or an <IntersectionProvider>.`);
  return registry;
}
