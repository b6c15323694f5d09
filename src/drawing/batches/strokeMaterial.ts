import { DoubleSide, GreaterDepth, ShaderMaterial, Vector2, type ShaderMaterialParameters } from "three";

const vertexShader = /* glsl */ `
uniform vec2 viewSize;
uniform bool hiddenParts;
attribute vec3 stop;
attribute vec2 corner;
attribute vec4 paint, style;
varying vec2 vCorner;
flat varying vec4 vPaint, vStyle;

vec4 toClip(vec3 p) {
  return projectionMatrix * (modelViewMatrix * (instanceMatrix * vec4(p, 1.0)));
}

void main() {
  float width = style.x, behind = style.w;
  vCorner = corner;
  vStyle = style;
  vPaint = vec4(paint.rgb, hiddenParts ? paint.a * behind : paint.a);

  // An end behind the camera has no place on screen, so the line stops a little before it gets there.
  vec4 from = toClip(position), to = toClip(stop);
  if (from.w <= 0.0 && to.w > 0.0) from = mix(from, to, (1e-3 * to.w - from.w) / (to.w - from.w));
  if (to.w <= 0.0 && from.w > 0.0) to = mix(to, from, (1e-3 * from.w - to.w) / (from.w - to.w));

  // Widening happens in pixels, so that a line is as wide at any distance.
  vec2 run = (to.xy / to.w - from.xy / from.w) * viewSize;
  vec2 forward = length(run) > 0.0 ? normalize(run) : vec2(1.0, 0.0);
  vec2 offset = corner.x * vec2(forward.y, -forward.x) + (corner.y - sign(corner.y)) * forward;
  gl_Position = corner.y < 0.0 ? from : to;
  gl_Position.xy += offset * width / viewSize * gl_Position.w;
}`;

const fragmentShader = /* glsl */ `
varying vec2 vCorner;
flat varying vec4 vPaint, vStyle;
void main() {
  float dashes = vStyle.y, fadeFrom = vStyle.z;
  if (abs(vCorner.y) > 1.0 && length(vec2(vCorner.x, abs(vCorner.y) - 1.0)) > 1.0) discard;
  float along = clamp(0.5 + 0.5 * vCorner.y, 0.0, 1.0);
  if (dashes > 0.0 && fract(along * dashes + 0.3) > 0.6) discard;
  gl_FragColor = vPaint;
  if (fadeFrom < 1.0) gl_FragColor.a *= 1.0 - smoothstep(fadeFrom, 1.0, along);
  #include <colorspace_fragment>
}`;

/** One shader for every line: any width, with round caps, dashes and a fading end. */
export class StrokeMaterial extends ShaderMaterial {
  override uniforms = { viewSize: { value: new Vector2() }, hiddenParts: { value: false } };

  constructor(pass: ShaderMaterialParameters) {
    super({ vertexShader, fragmentShader, transparent: true, depthWrite: false, side: DoubleSide, ...pass });
    this.uniforms.hiddenParts.value = pass.depthFunc === GreaterDepth;
  }
}
