import { Color, DoubleSide, ShaderMaterial, type ShaderMaterialParameters, type Texture } from "three";

export const SHADING = { none: 0, glass: 1, lit: 2, rimmed: 3 };

const vertexShader = /* glsl */ `
attribute vec4 paint, style, extra;
varying vec3 vView, vNormal;
varying vec2 vLocal;
flat varying vec4 vPaint, vStyle, vExtra;
void main() {
  vPaint = paint;
  vStyle = style;
  vExtra = extra;
  vLocal = position.xy;
  vNormal = mat3(viewMatrix) * (mat3(instanceMatrix) * normal);
  vView = (modelViewMatrix * (instanceMatrix * vec4(position, 1.0))).xyz;
  gl_Position = projectionMatrix * vec4(vView, 1.0);
}`;

const fragmentShader = /* glsl */ `
uniform vec3 hitColor;
uniform highp sampler2D solids;
varying vec3 vView, vNormal;
varying vec2 vLocal;
flat varying vec4 vPaint, vStyle, vExtra;

vec4 solid(int row, int part) {
  return texelFetch(solids, ivec2(part, row), 0);
}

// Spheres, capsules and boxes are all a box grown by a radius, so one distance serves for them. A hull is cut by planes.
float insideOverlap(float pixel) {
  float inside = 0.0;
  vec4 p = vec4(vView, 1.0);
  for (int row = int(vExtra.z); row < int(vExtra.z + vExtra.w); row++) {
    vec3 local = vec3(dot(solid(row, 0), p), dot(solid(row, 1), p), dot(solid(row, 2), p));
    vec4 size = solid(row, 3);
    float gap = length(max(abs(local) - size.xyz, 0.0)) - max(size.w, 0.0);
    for (int i = 0; i < int(-size.w); i++) gap = max(gap, dot(solid(row, 4 + i), vec4(local, 1.0)));
    inside = max(inside, 1.0 - smoothstep(0.0, pixel, gap));
  }
  return inside;
}

void main() {
  float outline = vStyle.x, radiusInPixels = vStyle.y, fadeFrom = vStyle.z;
  float cells = vExtra.x, gridOpacity = vExtra.y;
  int shading = int(vStyle.w);
  vec3 across = dFdx(vView), upward = dFdy(vView);
  vec3 normal = outline > 0.0 ? normalize(vNormal) : normalize(cross(normalize(across), normalize(upward)));
  vec3 toEye = isOrthographic ? vec3(0.0, 0.0, 1.0) : normalize(-vView);
  float facing = dot(normal, toEye);
  float light = dot(normal, vec3(-0.35, 0.8, 0.49));
  float alpha = shading == ${SHADING.glass} ? vPaint.a * (1.6 - abs(light)) : vPaint.a;
  if (shading == ${SHADING.rimmed}) alpha = vPaint.a * (1.7 - 1.2 * light) + 0.6 * pow(1.0 - min(abs(facing), 1.0), 4.0);

  float inside = insideOverlap(min(length(across), length(upward)));
  vec3 tint = mix(vPaint.rgb, hitColor, inside);
  alpha = mix(alpha, 0.17, inside);

  if (shading == ${SHADING.lit}) {
    tint = mix(tint * (0.65 + 0.35 * light), vec3(1.0), 0.16 * smoothstep(0.0, 1.0, light));
  } else if (outline > 0.0) {
    // How far this is from the silhouette of a ball or a tube follows from how squarely it faces us.
    float pixels = radiusInPixels * (1.0 - sqrt(max(1.0 - facing * facing, 0.0)));
    float onOutline = 1.0 - smoothstep(outline - 0.7, outline + 0.3, pixels);
    alpha = mix(alpha, 0.9, onOutline);
    tint = mix(tint, vPaint.rgb, onOutline);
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
    hitColor: { value: new Color() },
    solids: { value: null as Texture | null },
  };

  constructor(pass: ShaderMaterialParameters) {
    super({ vertexShader, fragmentShader, transparent: true, depthWrite: false, side: DoubleSide, ...pass });
  }
}
