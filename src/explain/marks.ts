import type { Vec3 } from "../geometry/vector.ts";

/**
 * What a mark's colour means: one of the two shapes, construction lines, what the shapes share,
 * what parts them, or a triangle's corner.
 */
export type Tone = "a" | "b" | "ink" | "muted" | "hit" | "gap" | "cornerA" | "cornerB" | "cornerC";

interface MarkStyle {
  readonly tone: Tone;
  /** Plain text drawn beside the mark. */
  readonly label?: string;
  /** Maths to typeset there, in place of `label`. */
  readonly tex?: string;
  /** A CSS colour that overrides the tone's. */
  readonly color?: string;
}

interface LineStyle extends MarkStyle {
  readonly stroke?: "thin" | "dashed" | "thick";
}

/** Something to draw in the scene, in world space. Lines and planes fade out around `through`. */
export type Mark =
  | (MarkStyle & { readonly kind: "point"; readonly at: Vec3 })
  | (MarkStyle & { readonly kind: "label"; readonly at: Vec3 })
  | (LineStyle & { readonly kind: "segment"; readonly start: Vec3; readonly end: Vec3 })
  | (LineStyle & { readonly kind: "arrow"; readonly start: Vec3; readonly end: Vec3 })
  | (LineStyle & { readonly kind: "line"; readonly through: Vec3; readonly direction: Vec3 })
  | (MarkStyle & {
      readonly kind: "polygon";
      readonly points: readonly Vec3[];
      /** A face of a solid behind the other marks: pale, and paler from the side where its points run clockwise. */
      readonly backdrop?: boolean;
    })
  | (MarkStyle & {
      readonly kind: "circle";
      readonly center: Vec3;
      readonly normal: Vec3;
      readonly radius: number;
    })
  | (MarkStyle & {
      readonly kind: "plane";
      readonly through: Vec3;
      readonly normal: Vec3;
      readonly radius: number;
    });
