import { memo, useContext, type Dispatch, type ReactNode } from "react";
import { Marks } from "../../annotations/Marks.tsx";
import { Figure } from "../../figure/Figure.tsx";
import { MessagesContext } from "../../messages/useMessages.tsx";
import type { Fields } from "../../scene/member.ts";
import { DynamicShape } from "../../shapes/DynamicShape.tsx";
import { useTrace } from "../useTrace.tsx";
import type { Action } from "./history.ts";
import { KeptView, type KeptViewProps } from "./KeptView.tsx";
import { descriptionOf, isCrowded, withChange, type SceneShape } from "./scene.ts";

interface SceneViewProps extends KeptViewProps {
  selectedId: string | undefined;
  act: Dispatch<Action>;
}

const THEME_COLORS = 5;

interface Colored {
  readonly shape: SceneShape;
  readonly color: string;
}

/** Colours go by place in the list and not by the order of past edits, so that a copy has the same ones. */
function colored(shapes: readonly SceneShape[]): Colored[] {
  let count = 0;
  return shapes.map((shape) => ({
    shape,
    color: shape.color ?? `var(--tg-shape-${(count++ % THEME_COLORS) + 1})`,
  }));
}

export function SceneView({ scene, origin, selectedId, act, viewRef }: SceneViewProps): ReactNode {
  const trace = useTrace(scene.trace);
  const marks = [...(scene.marks ?? []), ...trace.marks];
  const members = colored(scene.shapes);
  const isChosen = ({ id }: SceneShape): boolean => id === selectedId || Boolean(scene.explain?.includes(id));
  return (
    <Figure
      description={descriptionOf(scene, useContext(MessagesContext))}
      height={460}
      steps={scene.explain !== undefined}
      marks={marks.length === 0}
      panel={trace.controls}
    >
      {members.map(({ shape, color }) => (
        <Member
          key={shape.id}
          shape={shape}
          color={color}
          draggable={!isCrowded(scene) || isChosen(shape)}
          act={act}
        />
      ))}
      <Marks marks={marks} />
      <KeptView scene={scene} origin={origin} viewRef={viewRef} />
    </Figure>
  );
}

interface MemberProps extends Colored {
  draggable: boolean;
  act: Dispatch<Action>;
}

/** Memoised, so that a drag renders one shape and not all. */
const Member = memo(({ shape: { id, kind, label, fields }, color, draggable, act }: MemberProps) => {
  const report = (type: "drag" | "edit") => (next: Fields) =>
    act({ type, time: Date.now(), change: (scene) => withChange(scene, id, { fields: next }) });
  return (
    <DynamicShape
      shape={{ kind, ...fields }}
      id={id}
      label={label}
      color={color}
      draggable={draggable}
      controlled
      onChange={report("drag")}
      onChangeEnd={report("edit")}
    />
  );
});
