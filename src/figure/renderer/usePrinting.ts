import { useEffect } from "react";
import { useCell } from "../../state/cell.ts";
import { loadedNow, loadOnce } from "../../state/onDemand.ts";
import { loadVectors, type FigureRenderer } from "./FigureRenderer.ts";

/** Gives the figure a vector picture for as long as the page is being printed. */
export function usePrinting(renderer: FigureRenderer): void {
  const isDrawn = useCell(renderer.status) === "drawn";
  useEffect(() => {
    if (!isDrawn) return undefined;
    // Printing does not wait, so the painter is fetched once the first picture is up. Failing that, paper gets the canvas.
    loadOnce(loadVectors).catch(() => {});
    const stop = new AbortController();
    const { ownerDocument } = renderer.domElement;
    let print: HTMLElement | undefined;
    const end = (): void => print?.remove();
    const begin = (): void => {
      end();
      print = loadedNow(loadVectors)?.showForPrint(renderer, renderer.domElement.closest(".tangency-view")!);
    };
    ownerDocument.defaultView?.addEventListener("beforeprint", begin, { signal: stop.signal });
    ownerDocument.defaultView?.addEventListener("afterprint", end, { signal: stop.signal });
    return () => {
      stop.abort();
      end();
    };
  }, [renderer, isDrawn]);
}
