import { section } from "../../messages/section.ts";

/** The steps of a sweep. A is the shape that moves, and B the one that stays. */
export const ADVANCEMENT = section("advancement", {
  title: "Conservative advancement",
  titles: {
    triangle: "Take one triangle at a time",
    advance: "Advance to t = {time}",
    start: "They meet at the start",
    touch: "First touch at t = {time}",
    away: "The gap does not close",
    short: "The move ends too soon",
  },
  sentences: {
    firstTriangle:
      "Meshes need not be convex, so each triangle of B is swept by itself and the earliest touch is kept. These are the steps for triangle {triangle}, which A touches first.",
    nearestTriangle:
      "Meshes need not be convex, so each triangle of B is swept by itself, and A touches none. These are the steps for triangle {triangle}, the nearest at the start.",
    advance:
      "All of B lies beyond the plane at its closest point, so A cannot touch it before crossing the gap d. The move closes that gap at the speed s, which is the part of the move m along the normal n, so it is safe to advance by d / s.",
    start: "There is no gap between A and B before any move, so the time is 0.",
    touch: "No gap is left, so this is where A first touches B.",
    away: "The move takes A along the plane or away from it, and all of B lies beyond that plane. They never touch.",
    short: "What is left of the move cannot take A across the gap to the plane. It never touches B.",
  },
});
