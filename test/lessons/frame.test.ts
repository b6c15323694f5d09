import { PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { HALF_VIEW, NARROWEST_ASPECT } from "../../src/figure/camera/framing.ts";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { presetCamera } from "../../src/lessons/frame/presetCamera.ts";
import { sceneOf, valuesOf } from "../../src/lessons/frame/values.ts";
import { casesOf } from "../../stories/support/lessonStory.tsx";
import { slidersFor } from "../../stories/support/sliders.ts";

const lessons = await Promise.all(
  Object.entries(CATALOGUE).map(async ([name, entry]) => [name, (await entry.load()).lesson]),
);

/** Whether a point is in the narrowest picture, by three.js's own camera. */
function inView({ position, target }, point) {
  const camera = new PerspectiveCamera((360 / Math.PI) * Math.atan(HALF_VIEW), NARROWEST_ASPECT);
  camera.position.set(...position);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  return new Vector3(...point)
    .project(camera)
    .toArray()
    .every((x) => Math.abs(x) < 1);
}

describe.each(lessons)("%s", (name, lesson) => {
  const presets = Object.entries(lesson.presets);

  test("Show code follows every number", () => {
    for (const [presetName] of presets) {
      const { args, parameters } = casesOf(name, lesson)(presetName);
      const code = (changes) => parameters.docs.source.transform("", { args: { ...args, ...changes } });
      for (const key of Object.keys(args)) expect(code({ [key]: 0.4321 }), key).toContain("0.4321");
      expect(code({})).not.toContain("values=");
    }
  });

  test("no shape's slider starts at its upper end stop, and at either end the shape is in view", () => {
    for (const [, preset] of presets) {
      const values = valuesOf(preset);
      expect(presetCamera(preset, values)).toEqual(presetCamera(preset));
      for (const [key, { control }] of Object.entries(slidersFor(preset))) {
        if (!control || preset.dials?.[key]) continue;
        expect(Math.abs(values[key]), key).toBeLessThan(control.max);
        const [, id, field] = /^(.*)_(center|position|origin|start|end|a|b|c)_[xyz]$/.exec(key) ?? [];
        if (!id || preset.plane || preset.projection) continue;
        for (const end of [control.min, control.max]) {
          const moved = { ...values, [key]: end };
          const camera = presetCamera(preset, moved);
          if (camera)
            expect(inView(camera, sceneOf(preset, moved).shape(id)[field]), `${key} at ${end}`).toBe(true);
        }
      }
    }
  });
});

describe("a preset with a hull and a mesh", () => {
  const pose = { position: [1, 2, 3], rotation: [0, 0, 0] };
  // prettier-ignore
  const points = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]];
  const mesh = { kind: "triangleMesh", vertices: points.flat(), indices: [0, 1, 2], ...pose };
  const preset = { description: "", shapes: { gem: { kind: "hull", points, ...pose }, mesh } };

  test("has sliders for their poses alone", () => {
    const sliders = Object.entries(slidersFor(preset)).filter(([, { control }]) => control);
    expect(sliders.map(([key]) => key.slice(0, -2)).filter((_, i) => i % 3 === 0)).toEqual([
      "gem_position",
      "gem_rotation",
      "mesh_position",
      "mesh_rotation",
    ]);
  });

  test("keeps a moved point as a value", () => {
    const scene = sceneOf(preset, { ...valuesOf(preset), gem_points_2_x: 4, mesh_position_y: 0 });
    expect(scene.shape("gem").points[1]).toEqual([4, 0, 0]);
    expect(scene.shape("mesh")).toMatchObject({ position: [1, 0, 3], indices: [0, 1, 2] });
  });
});
