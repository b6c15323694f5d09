import { memo, type ReactNode } from "react";
import { useMessages } from "../../messages/useMessages.tsx";
import { SHAPES } from "../../shapes/names.ts";
import { nameOf, type SceneShape } from "./scene.ts";

interface ShapeSelectProps {
  label: string;
  shapes: readonly SceneShape[];
  value: string | undefined;
  onChoose: (id: string) => void;
}

const Options = memo(({ shapes }: Pick<ShapeSelectProps, "shapes">) => {
  const nouns = useMessages(SHAPES);
  return shapes.map((shape) => (
    <option key={shape.id} value={shape.id}>{`${nameOf(shape)} (${nouns[shape.kind].text()})`}</option>
  ));
});

/** The browser's own list, which stays quick with thousands of shapes and finds one as its name is typed. */
export function ShapeSelect({ label, shapes, value = "", onChoose }: ShapeSelectProps): ReactNode {
  return (
    <select
      className="tangency-number tangency-shape-select"
      aria-label={label}
      disabled={value === ""}
      value={value}
      onChange={({ target }) => onChoose(target.value)}
    >
      <Options shapes={shapes} />
    </select>
  );
}
