import { expect } from "vitest";
import { triangleOf } from "../../../src/explain/routines/tree.ts";
import { intersects, point } from "../../../src/geometry/index.ts";
import { AEROPLANE, AEROPLANE_HULL } from "../../../src/lessons/meshes/bounding-volumes/aeroplane.ts";
import { survey } from "../../../src/lessons/meshes/bounding-volumes/survey.ts";
import { numbersIn, spaceIn } from "../../../src/lessons/meshes/bounding-volumes/volumes.ts";
import { triangleCount } from "../../../src/lessons/meshes/triangles.ts";

/** `met` names the kinds of volume that the ball meets. */
const claim = (word, shown, met) => ({
  word,
  holds(scene) {
    const { model, volumes, chosen, answers } = survey(scene, AEROPLANE, AEROPLANE_HULL);
    expect([volumes[chosen].kind, answers[chosen]]).toEqual([shown, word]);
    expect(
      volumes.filter((volume) => intersects(volume, scene.shape("ball"))).map(({ kind }) => kind),
    ).toEqual(met);
    const corners = Array.from({ length: triangleCount(model) }, (_, i) => triangleOf(model, i)).flatMap(
      ({ a, b, c }) => [a, b, c],
    );
    for (const volume of volumes)
      expect(corners.filter((position) => !intersects(volume, point({ position })))).toEqual([]);
  },
});

export const cases = {
  sphere: claim("False alarm", "sphere", ["sphere"]),
  aabb: claim("Ruled out", "aabb", ["sphere"]),
  "aabb-turned": claim("False alarm", "aabb", ["sphere", "aabb"]),
  obb: claim("Ruled out", "obb", ["sphere", "aabb"]),
  hull: claim("Ruled out", "hull", ["sphere", "obb"]),
  challenge: claim("Ruled out", "obb", ["sphere"]),
};

export const solution = { ball_center_x: 1.7, ball_center_y: 1.7 };
export const nearMiss = { ball_center_x: 1.7, ball_center_y: 1 };
export const falsePasses = {
  "flying level, so that the boxes are one": { climb: 0, ball_center_y: 0.9 },
  "a ball that holds everything": { ball_radius: 3 },
};

export function quotes(of) {
  const shown = (preset) => {
    const { volumes, chosen } = survey(of(preset).scene, AEROPLANE, AEROPLANE_HULL);
    return volumes[chosen];
  };
  return {
    "the cheapest, with": numbersIn(shown("sphere")),
    "its sphere takes up": spaceIn(shown("sphere")),
    "takes up only": spaceIn(shown("aabb")),
    "swollen to": spaceIn(shown("aabb-turned")),
    "it stays at": spaceIn(shown("obb")),
    "takes up just": [spaceIn(shown("hull")), numbersIn(shown("hull"))],
  };
}
