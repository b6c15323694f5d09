import { useLayoutEffect, useMemo } from "react";
import { Sketch, type Painter } from "./Sketch.ts";
import { useStage } from "./Stage.ts";

/** A sketch to put in the scene as a `<primitive>`. It is freed when the component unmounts. */
export function useSketch(): Sketch {
  const stage = useStage();
  const sketch = useMemo(() => new Sketch(stage), [stage]);
  useLayoutEffect(() => () => sketch.setPainter(null), [sketch]);
  return sketch;
}

/** A sketch that is painted again whenever `painter` changes. */
export function usePainting(painter: Painter): Sketch {
  const sketch = useSketch();
  useLayoutEffect(() => sketch.setPainter(painter), [sketch, painter]);
  return sketch;
}
