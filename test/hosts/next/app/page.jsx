import { Figure, OBB, Sphere } from "tangency";
import { Lesson } from "tangency/lessons";
import "tangency/style.css";

export default function Page() {
  return (
    <main>
      <h1>Collisions</h1>
      <Figure description="A sphere near a tilted box">
        <OBB id="box" halfSize={[1, 0.5, 0.5]} rotation={[0, 0.6, 0.3]} draggable />
        <Sphere id="ball" center={[2.5, 0, 0]} radius={0.8} draggable />
      </Figure>
      <Lesson name="obb-obb" preset="edge-edge" />
    </main>
  );
}
