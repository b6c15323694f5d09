import { Canvas } from "@react-three/fiber";
import type { ReactNode } from "react";
import { AABB, IntersectionProvider, Sphere, useContact } from "../../src/index.ts";

function Distance(): ReactNode {
  const contact = useContact("box", "ball");
  return (
    <p role="status">
      <code>{contact && `${contact.relation}, at ${contact.distance.toFixed(2)}`}</code>
    </p>
  );
}

export default function Example(): ReactNode {
  return (
    <IntersectionProvider>
      <Canvas style={{ height: 320 }} camera={{ position: [2, 3, 7], fov: 45 }} frameloop="demand">
        <group rotation={[0, 0, 0.2]}>
          <Sphere id="ball" label="B" center={[2, 0, 0]} radius={0.7} draggable />
        </group>
        <AABB id="box" label="A" halfSize={[1, 1, 1]} draggable />
      </Canvas>
      <Distance />
    </IntersectionProvider>
  );
}
