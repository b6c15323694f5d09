import { createRoot } from "react-dom/client";
import { afterAll, beforeAll } from "vitest";
import { Figure, Sphere } from "../../src/index.ts";

/** The last figure to leave frees the shaders, and linking them again in software is most of a short test. */
export function keepShadersLinked() {
  const host = document.createElement("div");
  const root = createRoot(host);
  beforeAll(() => {
    Object.assign(host.style, { position: "fixed", top: "-500px", width: "100px" });
    host.inert = true;
    document.body.append(host);
    root.render(
      <Figure height={50}>
        <Sphere radius={1} />
      </Figure>,
    );
  });
  afterAll(() => {
    root.unmount();
    host.remove();
  });
}
