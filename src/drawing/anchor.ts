import { Matrix4, type Object3D } from "three";

export const IDENTITY = new Matrix4();

/** Learns its parent in the scene graph without joining it, which takes a tenth of an Object3D's memory. */
export interface Anchor {
  parent: Object3D | null;
}

/** For `<primitive object={anchor} attach={attachAnchor} />`. */
export function attachAnchor(parent: Object3D, anchor: Anchor): () => void {
  anchor.parent = parent;
  return ignore;
}

// A hidden or removed component stops by way of its effects.
const ignore = (): void => {};

export const isShown = (object: Object3D | null): boolean =>
  !object || (object.visible && isShown(object.parent));
