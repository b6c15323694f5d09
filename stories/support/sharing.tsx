import { useContext, useLayoutEffect, type ContextType, type ReactElement, type ReactNode } from "react";
import { RegistryContext } from "../../src/scene/IntersectionProvider.tsx";

// Storybook gives each story on a page a React root of its own, which no context reaches. So the page's
// provider is handed across, under the story's render function.
const providers = new Map<unknown, ContextType<typeof RegistryContext>>();

export function useHandOver(render: unknown): void {
  const provider = useContext(RegistryContext);
  useLayoutEffect(() => {
    providers.set(render, provider);
    return () => void providers.delete(render);
  }, [render, provider]);
}

/** The figure of the story with this render function, under its page's provider if it has been handed one. */
export function onPage(render: unknown, figure: (shared: boolean) => ReactNode): ReactElement {
  const provider = providers.get(render) ?? null;
  return <RegistryContext value={provider}>{figure(provider !== null)}</RegistryContext>;
}
