// The pages that figures.mjs measures.
import { createRoot } from "react-dom/client";
import { Figure, Sphere } from "tangency";
import { Lesson } from "tangency/lessons";
import { Playground } from "tangency/practice";

const PAGES = {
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
