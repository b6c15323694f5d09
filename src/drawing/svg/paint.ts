import type { Rect } from "../labelLayout.ts";
import type { Picture } from "../picture.ts";
import { paintFaces } from "./faces.ts";
import { hiddenIn } from "./hidden.ts";
import { paintLabels } from "./labels.ts";
import { Layer } from "./Layer.ts";
import { paintOverlaps } from "./overlaps.ts";
import type { Sheet } from "./sheet.ts";
import { simplified } from "./simplify.ts";
import { paintStroke } from "./strokes.ts";

/** From the bottom up. */
const LAYERS = ["ground", "opaque", "body", "overlap", "edge", "markFace", "mark", "pin"] as const;

/** The vector painter. Labels keep out of the `reserved` places. */
export function paint(whole: Picture, reserved: readonly Rect[] = []): Sheet {
  const picture = simplified(whole);
  const { view, faces, strokes } = picture;
  const layers = new Map(LAYERS.map((name) => [name, new Layer()]));
  paintFaces(view, faces, ({ style: { layer } }) => layers.get(layer === "sheet" ? "body" : layer)!);
  paintOverlaps(layers.get("overlap")!, picture);
  const isHidden = hiddenIn(picture);
  for (const stroke of strokes) paintStroke(layers.get(stroke.style.layer)!, view, stroke, isHidden);
  const { patches, texts } = paintLabels(picture, reserved);
  const paths = [...[...layers.values()].flatMap((layer) => layer.paths()), ...patches];
  return { width: view.width, height: view.height, paths, texts };
}
