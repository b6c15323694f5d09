import { Color, DoubleSide, Matrix4, ShaderMaterial, Vector4 } from "three";

/** How many intersecting solids can light up one face. */
export const MOST_INTRUDERS = 3;

const vertexShader = /* glsl */ `
varying vec3 vView, vNormal;
varying vec2 vLocal;
void main() {
  vLocal = position.xy;
  vNormal = normalMatrix * normal;
  vView = (modelViewMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(vView, 1.0);
}`;

const fragmentShader = /* glsl */ `
uniform vec3 color, hitColor;
uniform float opacity, outline, radiusInPixels, fadeFrom, cells, gridOpacity, shading;
uniform int intruderCount;
uniform mat4 intruderFrames[${MOST_INTRUDERS}];
uniform vec4 intruderSizes[${MOST_INTRUDERS}];
varying vec3 vView, vNormal;
varying vec2 vLocal;

// Spheres, capsules and boxes are all a box grown by a radius, so one distance serves for them.
float insideIntruder(float pixel) {
  float inside = 0.0;
  for (int i = 0; i < intruderCount; i++) {
    vec3 beyond = abs((intruderFrames[i] * vec4(vView, 1.0)).xyz) - intruderSizes[i].xyz;
    float gap = length(max(beyond, 0.0)) - intruderSizes[i].w;
    inside = max(inside, 1.0 - smoothstep(0.0, pixel, gap));
  }
  return inside;
}

void main() {
  vec3 across = dFdx(vView), upward = dFdy(vView);
  vec3 normal = outline > 0.0 ? normalize(vNormal) : normalize(cross(normalize(across), normalize(upward)));
  vec3 toEye = isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(-vView);
  float facing = dot(normal, toEye);
  float shade = 1.0 - abs(dot(normal, vec3(-0.35, 0.8, 0.49)));
  float alpha = shading > 0.0 ? opacity * (0.6 + shade) : opacity;

  float inside = insideIntruder(min(length(across), length(upward)));
  vec3 tint = mix(color, hitColor, inside);
  alpha = mix(alpha, 0.17, inside);

  if (outline > 0.0) {
    // How far this is from the silhouette of a ball or a tube follows from how squarely it faces us.
    float pixels = radiusInPixels * (1.0 - sqrt(max(1.0 - facing * facing, 0.0)));
    float rim = 1.0 - smoothstep(outline - 0.7, outline + 0.3, pixels);
    alpha = mix(alpha, 0.9, rim);
    tint = mix(tint, color, rim);
  }
  if (cells > 0.0) {
    vec2 cell = vLocal * cells;
    vec2 pixels = abs(fract(cell - 0.5) - 0.5) / fwidth(cell);
    alpha += gridOpacity * (1.0 - min(min(pixels.x, pixels.y), 1.0));
  }
  if (fadeFrom < 1.0) alpha *= 1.0 - smoothstep(fadeFrom, 1.0, length(vLocal));

  gl_FragColor = vec4(tint, min(alpha, 1.0));
  #include <colorspace_fragment>
}`;

/** One shader for every face, so that no change in a figure has to wait for another to compile. */
export class FaceMaterial extends ShaderMaterial {
  override uniforms = {
    color: { value: new Color() },
    hitColor: { value: new Color() },
    opacity: { value: 1 },
    shading: { value: 0 },
    outline: { value: 0 },
    radiusInPixels: { value: 0 },
    fadeFrom: { value: 1 },
    cells: { value: 0 },
    gridOpacity: { value: 0 },
    intruderCount: { value: 0 },
    intruderFrames: { value: Array.from({ length: MOST_INTRUDERS }, () => new Matrix4()) },
    intruderSizes: { value: Array.from({ length: MOST_INTRUDERS }, () => new Vector4()) },
  };

  constructor() {
    super({ vertexShader, fragmentShader, transparent: true, depthWrite: false, side: DoubleSide });
  }
}
