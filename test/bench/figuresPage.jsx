// The pages that figures.mjs and longWork.mjs measure.
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { Figure, Sphere, TriangleMesh } from "tangency";
import { Lesson } from "tangency/lessons";
import { Playground } from "tangency/practice";
import { SphereGeometry } from "three";

function Nested() {
  const [globes] = useState(() => [1, 1.5].map((radius) => new SphereGeometry(radius, 316, 159)));
  const [isShown, show] = useState(false);
  if (!isShown) return <button onClick={() => show(true)}>Show</button>;
  return (
    <Figure>
      <TriangleMesh geometry={globes[0]} draggable />
      <TriangleMesh geometry={globes[1]} />
    </Figure>
  );
}

const PAGES = {
  nested: <Nested />,
  "bounding-volumes": <Lesson name="bounding-volumes" />,
  bvh: <Lesson name="bvh" preset="descent" />,
  playground: <Playground />,
  lesson: <Lesson name="obb-obb" preset="edge-edge" />,
  many: Array.from({ length: 20 }, (_, i) => (
    <Figure key={i} height={60}>
      <Sphere radius={1} />
      <Sphere center={[3, 0, 0]} radius={1} />
    </Figure>
  )),
};

createRoot(document.body.appendChild(document.createElement("div"))).render(PAGES[location.search.slice(1)]);
