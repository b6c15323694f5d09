import { useStore } from "@react-three/fiber";
import { useLayoutEffect, useState, type ReactNode } from "react";
import type { Matrix4 } from "three";
import { sameData } from "../state/sameData.ts";
import { attachAnchor, IDENTITY, isShown, type Anchor } from "./anchor.ts";
import type { Painter } from "./painter.ts";
import { stageOf, type Rank } from "./Stage.ts";

interface PaintingProps<T> {
  /** Plain data. A frame is drawn when it changes. */
  of: T;
  /** Gets the parents' transform too. What it throws is shown over the canvas. */
  paint: (painter: Painter, data: T, matrix: Matrix4) => void;
  rank?: Rank;
}

/** Paints some data in every frame that the canvas draws, unless a parent is invisible. */
export function Painting<T>({ of, paint, rank = "annotations" }: PaintingProps<T>): ReactNode {
  const stage = stageOf(useStore());
  const [latest] = useState<Anchor & PaintingProps<T>>({ parent: null, of, paint });

  useLayoutEffect(() => {
    if (latest.paint !== paint || !sameData(latest.of, of)) stage.invalidate();
    Object.assign(latest, { of, paint });
  });
  useLayoutEffect(
    () =>
      stage.add(rank, (painter) => {
        if (isShown(latest.parent)) latest.paint(painter, latest.of, latest.parent?.matrixWorld ?? IDENTITY);
      }),
    [stage, rank, latest],
  );
  return <primitive object={latest} attach={attachAnchor} />;
}
