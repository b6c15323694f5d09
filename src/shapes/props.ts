import type { EulerInput, PoseInput } from "../geometry/inputs.ts";
import type { Vec3Input } from "../geometry/vector.ts";

/** What every shape component takes besides its fields. `F` is those fields as an edit reports them. */
export interface ShapeProps<F> {
  /** Its name for the hooks and for `<Explanation>`. Generated if absent. */
  id?: string;
  /** Text beside the shape. */
  label?: string;
  /** A CSS colour. By default, the theme's next one. */
  color?: string;
  /** Lets the reader move, turn, resize or reshape it. */
  draggable?: boolean;
  /** Shows only what its props say. Otherwise it keeps the reader's edits. */
  controlled?: boolean;
  /** Drawn, but left out of the scene's tests. */
  passive?: boolean;
  /** Shapes of one body are not tested against each other. */
  body?: string;
  /** During a gesture. Fields are in the parent's space, and spelt as the props spell them. */
  onChange?: (fields: F) => void;
  /** Once, after a gesture that changed something. */
  onChangeEnd?: (fields: F) => void;
  /** Snaps or limits a gesture: returns the fields to use in place of those that the reader asked for. */
  constrain?: (fields: F) => Partial<F>;
  /** It began to intersect the shape with this id. */
  onIntersectionEnter?: (id: string) => void;
  /** It stopped intersecting the shape with this id, or that shape unmounted. */
  onIntersectionExit?: (id: string) => void;
}

/** Where the own frame of a hull or a mesh lies. */
export interface PoseProps {
  /** The origin by default. */
  position?: Vec3Input;
  /** Euler angles in XYZ order, in radians. It wins over `quaternion`. */
  rotation?: EulerInput;
  /** Its turn as `[x, y, z, w]`. None by default. */
  quaternion?: PoseInput["quaternion"];
}
