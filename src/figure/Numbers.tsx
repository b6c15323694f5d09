import type { ReactNode } from "react";
import { ShapeFields } from "../interaction/ShapeFields.tsx";
import type { Fields } from "../scene/member.ts";
import { useQuery } from "../scene/useQuery.ts";
import { Name } from "./readout/Readout.tsx";

/** Exact values for every draggable shape. */
export function Numbers(): ReactNode {
  const members = useQuery("<Figure>", (registry) =>
    registry
      .members()
      .flatMap(({ id, name, color, editor }) => (editor ? [{ id, name, color, editor }] : [])),
  );
  return (
    <div className="tangency-numbers">
      {members.map(({ id, name, color, editor }) => {
        const type = (patch: Fields): void => {
          editor.change(patch);
          editor.finish();
        };
        return (
          <div key={id} role="group" aria-label={name}>
            <Name name={name} color={color} />
            <ShapeFields name={name} shape={editor.shape} fields={editor.fields} onPatch={type} />
          </div>
        );
      })}
    </div>
  );
}
