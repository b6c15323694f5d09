import { useState } from "react";
import {
  Challenge,
  Explanation,
  Figure,
  IntersectionProvider,
  Scrub,
  ShapeName,
  Tex,
  useContact,
} from "tangency";
import { contact, type Sphere } from "tangency/geometry";
import "tangency/style.css";
import { byDistance } from "./byDistance";
import { Circles } from "./Circles";

function Verdict() {
  const meet = (useContact("sun", "moon")?.distance ?? 1) <= 0;
  return <b style={{ color: `var(--tangency-${meet ? "hit" : "gap"})` }}>{meet ? "meet" : "are apart"}</b>;
}

function justTouching({ sun, moon }: { sun: Sphere; moon: Sphere }) {
  const { distance } = contact(sun, moon);
  if (Math.abs(distance) < 0.01) return null;
  return distance > 0 ? "There is still a gap." : "They overlap.";
}

export default function Article() {
  const [radius, setRadius] = useState(2);
  return (
    <IntersectionProvider>
      <h1>When do two circles touch?</h1>
      <p>
        Circles meet when <Tex>{"d \\le r_1 + r_2"}</Tex>. Drag the <ShapeName id="moon" />, or change the
        radius of the <ShapeName id="sun" />, which is{" "}
        <Scrub value={radius} onChange={setRadius} min={0.5} max={3} step={0.5} />. Right now they <Verdict />
        .
      </p>
      <Figure
        plane="xy"
        shared
        transition
        description="Two circles and their radii"
        onReset={() => setRadius(2)}
        panel={<Challenge task="Make the circles just touch." check={justTouching} />}
      >
        <Circles radius={radius} />
        <Explanation between={["sun", "moon"]} method={byDistance} />
      </Figure>
    </IntersectionProvider>
  );
}
