import { LineMaterial } from "three/examples/jsm/lines/LineMaterial.js";

const OUTPUT = "#include <tonemapping_fragment>";

const DASH_AND_FADE = /* glsl */ `
float along = clamp(0.5 + 0.5 * vUv.y, 0.0, 1.0);
if (dashes > 0.0 && fract(along * dashes + 0.3) > 0.6) discard;
if (fadeFrom < 1.0) gl_FragColor.a *= 1.0 - smoothstep(fadeFrom, 1.0, along);
`;

/** three's wide line, with dashes and a fading end as uniforms, so that all strokes share one shader. */
export class StrokeMaterial extends LineMaterial {
  readonly dashes = { value: 0 };
  readonly fadeFrom = { value: 1 };

  constructor() {
    super({ transparent: true, depthWrite: false, toneMapped: false });
    Object.assign(this.uniforms, { dashes: this.dashes, fadeFrom: this.fadeFrom });
    this.fragmentShader = `uniform float dashes, fadeFrom;\n${this.fragmentShader.replace(OUTPUT, DASH_AND_FADE + OUTPUT)}`;
  }
}
