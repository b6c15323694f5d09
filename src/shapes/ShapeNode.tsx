"use client";
import { useContext, useId, useLayoutEffect, useMemo, type ReactNode } from "react";
import { plainProp } from "../drawing/plainProps.ts";
import { RevealContext } from "../drawing/reveal.ts";
import { useSketch } from "../drawing/useSketch.ts";
import type { Kind } from "../geometry/shapes.ts";
import { useEditing } from "../interaction/useEditing.ts";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import type { Fields } from "../scene/member.ts";
import { useStable } from "../scene/sameData.ts";
import { TAGS } from "./names.ts";
import { Presence } from "./Presence.ts";
import type { ShapeProps } from "./props.ts";

interface ShapeNodeProps {
  kind: Kind;
  /** A shape component's own props, fields and all. */
  props: object;
}

/** The one mechanism behind all nine shape components. */
export function ShapeNode({ kind, props }: ShapeNodeProps): ReactNode {
  const {
    id: givenId,
    label,
    color,
    draggable = false,
    passive = false,
    body,
    controlled,
    constrain,
    onChange,
    onChangeEnd,
    onIntersectionEnter,
    onIntersectionExit,
    ...fields
  } = props as ShapeProps<Fields>;
  const registry = useRegistry(`<${TAGS[kind]}>`);
  const reveal = useContext(RevealContext);
  const generatedId = useId();
  const id = givenId ?? generatedId;
  const present = Object.entries(fields).filter(([, value]) => value !== undefined);
  const given = useStable(Object.fromEntries(present.map(([name, value]) => [name, plainProp(value)])));
  const { editor, reset } = useEditing(kind, given, { controlled, constrain, onChange, onChangeEnd });

  const sketch = useSketch();
  const presence = useMemo(() => new Presence(registry, sketch), [registry, sketch]);
  useLayoutEffect(() => presence.listen({ enter: onIntersectionEnter, exit: onIntersectionExit, reset }));
  useLayoutEffect(() => registry.claim(id, presence), [registry, id, presence]);
  useLayoutEffect(() => () => presence.dropGrips(), [presence]);

  // A body has one colour. Scenery, and shapes with a colour of their own, use up none of the theme's.
  const paletteKey = color !== undefined || passive ? "" : body === undefined ? generatedId : `body ${body}`;
  useLayoutEffect(() => (paletteKey ? registry.palette.take(paletteKey) : undefined), [registry, paletteKey]);

  useLayoutEffect(() => {
    presence.show({
      kind,
      id,
      named: id !== generatedId,
      label,
      color,
      paletteKey,
      passive,
      body,
      draggable,
      reveal,
      editor,
    });
  }, [presence, kind, id, generatedId, label, color, paletteKey, passive, body, draggable, reveal, editor]);

  return <primitive object={sketch} />;
}
