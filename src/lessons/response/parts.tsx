// What the figures of a run have in common.
import type { ReactNode } from "react";
import { dashed, label, point, pointer, segment, thin } from "../../explain/draw.ts";
import type { Mark, Tone } from "../../explain/marks.ts";
import { OBB, Sphere } from "../../index.ts";
import { add, along, clamp, dot, length, type Vec3 } from "../../vector.ts";
import type { Dial, LessonState, LessonStateProps } from "../frame/index.ts";
import { coarse } from "../kit/numbers.ts";
import { Player } from "../kit/Player.tsx";
import { chosenOf, frameIn } from "../kit/timeline.ts";
import type { Body } from "./body.ts";
import type { Run } from "./run.ts";
import { relativeVelocity, type Contact } from "./solver.ts";

export const restitution = (value: number): Dial => ({
  label: "Restitution e",
  value,
  min: 0,
  max: 1,
  step: 0.05,
});

export function BodyShape({
  body: { shape },
  color,
  id,
  name,
}: {
  body: Body;
  color: string;
  id?: string;
  name?: string;
}): ReactNode {
  const looks = { id, label: name, color, passive: true };
  if (shape.kind === "sphere") return <Sphere {...looks} center={shape.center} radius={shape.radius} />;
  return (
    shape.kind === "obb" && (
      <OBB {...looks} center={shape.center} halfSize={shape.halfSize} quaternion={shape.quaternion} />
    )
  );
}

export const speedAfter = ({ a, b, point: at, normal }: Contact): number =>
  dot(relativeVelocity(a, b, at), normal);

/** How fast the two surfaces still slide over each other. */
export const slipAfter = (contact: Contact): number =>
  length(along(relativeVelocity(contact.a, contact.b, contact.point), contact.normal, -speedAfter(contact)));

/** Each contact's point and impulse, with the chosen one's named. An impulse of 1 is drawn `size` long. */
export function contactMarks(contacts: readonly Contact[], scene: LessonState, size: number): Mark[] {
  const chosen = chosenOf(contacts, scene);
  return contacts.flatMap((contact) => {
    const { point: at, normal, push } = contact;
    const [isChosen, long] = [contact === chosen, Math.min(2, size * push)];
    const tone = isChosen ? "hit" : "muted";
    if (long > 0.05) return [point(at, tone), pointer(at, normal, long, tone, isChosen ? "j n" : undefined)];
    return [point(at, tone), ...(isChosen ? [pointer(at, normal, 0.4, "ink", "n")] : [])];
  });
}

/** The path of one body's centre through the whole run. */
export function trail({ frames }: Run, body: number, tone: Tone): Mark[] {
  const places = frames
    .filter((_, i) => i % 10 === 0 || i === frames.length - 1)
    .map(({ bodies }) => bodies[body]!.center);
  return places.slice(1).map((to, i) => thin(places[i]!, to, tone));
}

interface Graph {
  /** Where frame 0 and the value 0 are. */
  readonly origin: Vec3;
  readonly size: readonly [width: number, halfHeight: number];
  /** The largest value that it shows. */
  readonly most: number;
  readonly title: string;
}

/** One number for each frame, with a dot on the present one. */
export function plot(
  values: readonly number[],
  now: number,
  { origin, size: [width, height], most, title }: Graph,
): Mark[] {
  const last = values.length - 1;
  const at = (i: number, value: number): Vec3 =>
    add(origin, [(width * i) / last, height * clamp(value / most, -1, 1), 0]);
  const curve = values.map((value, i) => at(i, value));
  return [
    dashed(at(0, 0), at(last, 0), "muted"),
    thin(at(0, -most), at(0, most), "muted"),
    label(add(at(last / 2, most), [0, 0.3 * height, 0]), "muted", title),
    ...curve.slice(1).map((p, i) => segment(curve[i]!, p, "b")),
    point(curve[now]!, "ink"),
  ];
}

function numbersOf(contact: Contact | undefined, { say }: LessonState): string {
  if (!contact) return say`Nothing touches in this frame.`;
  const { speed, push, rub } = contact;
  const numbers = say`Speed along n: ${coarse(speed)} before, ${coarse(speedAfter(contact))} after. Impulse j = ${coarse(push)}.`;
  return coarse(length(rub)) > 0 ? `${numbers} ${say`Friction f = ${coarse(length(rub))}.`}` : numbers;
}

/** The run's controls, and the numbers of the chosen contact. */
export function RunNotes({ run, scene, set }: LessonStateProps & { run: Run }): ReactNode {
  return (
    <>
      <Player timeline={run} scene={scene} set={set} />
      <div className="tangency-working">
        {numbersOf(chosenOf(frameIn(run, scene).contacts, scene), scene)}
      </div>
    </>
  );
}
