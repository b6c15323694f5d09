// The page that crowd.mjs measures: the same spheres as our components, and as plain meshes.
import { Canvas, useFrame } from "@react-three/fiber";
import { useEffect, useRef } from "react";
import { createRoot } from "react-dom/client";
import { Figure, Sphere } from "tangency";
import { MeshLambertMaterial, SphereGeometry } from "three";

const geometry = new SphereGeometry(0.5, 16, 8);
const material = new MeshLambertMaterial();

const MEMBERS = {
  plain: (i, position) => <mesh key={i} position={position} geometry={geometry} material={material} />,
  tangency: (i, position) => (
    <group key={i} position={position}>
      <Sphere radius={0.5} />
    </group>
  ),
  invalid: (i) => <Sphere key={i} id={`s${i}`} radius={-1} />,
};

const state = { frames: 0, onFrame: null, drawCalls: 0 };
for (const name of ["drawElements", "drawElementsInstanced", "drawArrays", "drawArraysInstanced"]) {
  const draw = WebGL2RenderingContext.prototype[name];
  // Each call draws one triangle, unseen: without a GPU, drawing would starve the script that is being timed.
  WebGL2RenderingContext.prototype[name] = function (...args) {
    state.drawCalls++;
    this.enable(this.RASTERIZER_DISCARD);
    args[name.startsWith("drawArrays") ? 2 : 1] = 3;
    if (name.endsWith("Instanced")) args[args.length - 1] = 1;
    draw.apply(this, args);
  };
}

/** Spheres 1 across and 2 apart, each swaying enough to meet its neighbours now and then. */
function place(objects, time) {
  const side = Math.ceil(Math.cbrt(objects.length));
  for (let i = 0; i < objects.length; i++) {
    const [x, y, z] = [i % side, Math.floor(i / side) % side, Math.floor(i / side / side)];
    objects[i].position.set(
      2 * x - side + 0.7 * Math.sin(time + 7 * i),
      2 * y - side + 0.7 * Math.sin(time + 11 * i),
      2 * z - side,
    );
  }
}

function Crowd({ of, count }) {
  const group = useRef(null);
  useFrame(() => place(group.current.children, state.frames / 20));
  const side = Math.ceil(Math.cbrt(count));
  const home = (i) =>
    [i % side, Math.floor(i / side) % side, Math.floor(i / side / side)].map((n) => 2 * n - side);
  return <group ref={group}>{Array.from({ length: count }, (_, i) => MEMBERS[of](i, home(i)))}</group>;
}

function Ticker({ onRender }) {
  useEffect(onRender);
  useFrame(() => {
    state.frames++;
    state.onFrame?.();
  });
  return null;
}

const root = createRoot(document.body.appendChild(document.createElement("div")));
const camera = { position: [0, 0, 120], far: 500 };

function show(of, count, moving = false) {
  return new Promise((done) => {
    const children = (
      <>
        {count > 0 && <Crowd of={of} count={count} />}
        <Ticker onRender={() => void requestAnimationFrame(() => setTimeout(done))} />
      </>
    );
    root.render(
      of === "plain" ? (
        <Canvas style={{ height: 400 }} camera={camera} frameloop={moving ? "always" : "demand"}>
          {children}
        </Canvas>
      ) : (
        <Figure animate={moving}>{children}</Figure>
      ),
    );
  });
}

/** Resolves with the draw calls of each frame. */
function play(count) {
  return new Promise((done) => {
    let start;
    state.onFrame = () => {
      start ??= { ...state };
      if (state.frames - start.frames < count) return;
      state.onFrame = null;
      done((state.drawCalls - start.drawCalls) / count);
    };
  });
}

Object.assign(window, { show, play, frameCount: () => state.frames });
