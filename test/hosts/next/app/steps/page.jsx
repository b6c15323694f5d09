import { Explanation, Figure, OBB, Sphere } from "tangency";
import "tangency/style.css";

export default function Page() {
  return (
    <main>
      <h1>Steps</h1>
      <Figure description="A sphere near a tilted box, with the steps of their test">
        <OBB id="box" halfSize={[1, 0.5, 0.5]} rotation={[0, 0.6, 0.3]} draggable />
        <Sphere id="ball" center={[2.5, 0, 0]} radius={0.8} draggable />
        <Explanation between={["box", "ball"]} />
      </Figure>
      <p>Drag the sphere, and the step follows.</p>
    </main>
  );
}
