import type { LessonDefinition } from "../../frame/index.ts";
import { AEROPLANE } from "./aeroplane.ts";
import { PRESETS } from "./cases.ts";
import { Drawing, Notes, Readout } from "./parts.tsx";
import { Provider } from "./Provider.tsx";
import { survey } from "./survey.ts";
import { ko } from "./ko.ts";

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: PRESETS,
  Provider,
  Drawing,
  Notes,
  Readout,
  marks: false,
  grid: false,
  challenge: {
    task: "The OBB is the smaller box here. Put the ball where the AABB rules it out, and the OBB does not.",
    check(scene) {
      const [, byAABB, byOBB] = survey(scene, AEROPLANE, null).answers;
      if (byOBB === "Ruled out") return "The OBB rules the ball out. Bring it closer.";
      return byAABB === "Ruled out" ? null : "The ball meets the AABB. Where does the OBB stick out of it?";
    },
    moral:
      "Each box holds the model, but neither holds the other. A tighter fit wins on average, not everywhere.",
  },
};
