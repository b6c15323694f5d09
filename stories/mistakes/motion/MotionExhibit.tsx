import { useMemo, type ReactNode } from "react";
import { Figure, Label, TriangleMesh } from "../../../src/index.ts";
import { PresetShapes } from "../../../src/lessons/frame/PresetShapes.tsx";
import { useSay } from "../../../src/lessons/frame/say.ts";
import type { Values } from "../../../src/lessons/frame/types.ts";
import { usePreset } from "../../../src/lessons/frame/usePreset.ts";
import { sceneOf } from "../../../src/lessons/frame/values.ts";
import { COLORS } from "../../../src/lessons/kit/colors.ts";
import { Player } from "../../../src/lessons/kit/Player.tsx";
import { frameIn, perRun } from "../../../src/lessons/kit/timeline.ts";
import { ZERO } from "../../../src/lessons/response/body.ts";
import { BodyShape } from "../../../src/lessons/response/parts.tsx";
import { fromStart } from "../../../src/lessons/response/run.ts";
import { USUAL } from "../../../src/lessons/response/solver.ts";
import { Columns } from "../Columns.tsx";
import type { MotionMistake } from "../mistake.ts";

interface MotionExhibitProps {
  mistake: MotionMistake;
  values: Values;
  onSettle: ((values: Values) => void) | undefined;
}

const VERSIONS = ["faulty", "mended"] as const;
const COLOR = { faulty: "var(--tg-corner-a)", mended: COLORS.a };

/** One start, run with the fault and with its mend. */
export function MotionExhibit({ mistake, values: given, onSettle }: MotionExhibitProps): ReactNode {
  const say = useSay();
  const { preset } = mistake;
  const { values, set, camera, reset } = usePreset(preset, given, onSettle);
  const scene = sceneOf(preset, values, say);
  const runsOf = useMemo(
    () => perRun((start) => VERSIONS.map((version) => fromStart(mistake.run(start, version), USUAL))),
    [mistake],
  );
  const runs = runsOf(scene);
  const [faulty, mended] = runs.map(({ frames }) => mistake.judge(frames, say));
  const panel = (
    <>
      <div className="mistake-fault" {...say.language}>
        {say(mistake.fault)}
      </div>
      <div className="tangency-notes" {...say.language}>
        <Player
          timeline={runs.reduce((p, q) => (q.frames.length > p.frames.length ? q : p))}
          scene={scene}
          set={set}
        />
      </div>
      <Columns
        source={mistake.source}
        faulty={{ ...faulty!, note: faulty!.evidence }}
        mended={{ ...mended!, note: `${mended!.evidence} ${say(mistake.mend)}` }}
      />
    </>
  );
  return (
    <Figure
      description={say(preset.description)}
      camera={camera}
      plane={preset.plane}
      height={300}
      panel={panel}
      readout={false}
      marks={false}
      onReset={reset}
    >
      <PresetShapes preset={preset} values={values} set={set} />
      {VERSIONS.map((version, i) => (
        <group key={version} position={i === 0 ? ZERO : mistake.apart}>
          <Label position={mistake.caption} color={COLOR[version]}>
            {version === "faulty" ? say`faulty` : say`mended`}
          </Label>
          {frameIn(runs[i]!, scene).bodies.map((body, k) =>
            body.shape.kind === "triangleMesh" ? (
              <TriangleMesh key={k} vertices={body.shape.vertices} indices={body.shape.indices} passive />
            ) : (
              <BodyShape key={k} body={body} color={COLOR[version]} />
            ),
          )}
        </group>
      ))}
    </Figure>
  );
}
