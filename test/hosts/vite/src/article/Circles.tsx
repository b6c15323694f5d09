import { Dimension, Sphere, useShape } from "tangency";
import { add } from "tangency/vector";

export function Circles({ radius }: { radius: number }) {
  const moon = useShape("moon", "sphere");
  return (
    <>
      <Sphere id="sun" label="Sun" radius={radius} />
      <Sphere id="moon" label="Moon" center={[4, 0, 0]} radius={1} draggable />
      <Dimension start={[0, 0, 0]} end={[0, radius, 0]} tex="r_1" color="var(--tangency-shape-1)" />
      {moon && (
        <Dimension
          start={moon.center}
          end={add(moon.center, [0, moon.radius, 0])}
          tex="r_2"
          color="var(--tangency-shape-2)"
        />
      )}
    </>
  );
}
