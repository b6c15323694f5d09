import { Figure, OBB, Sphere } from "tangency";

export function BoxAndBall() {
  return (
    <Figure description="A sphere near a tilted box">
      <OBB id="box" halfSize={[1, 0.5, 0.5]} rotation={[0, 0.6, 0.3]} draggable />
      <Sphere id="ball" center={[2.5, 0, 0]} radius={0.8} draggable />
    </Figure>
  );
}
