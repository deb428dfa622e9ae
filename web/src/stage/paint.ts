// Materials whose patterns show how a body is turned.

import {
  DoubleSide,
  type Material,
  MeshLambertMaterial,
  type MeshLambertMaterialParameters,
  MeshStandardMaterial,
} from "three";

/** Each changes `diffuseColor` by `local`, the point on the unit shape. `side` is a sign with a smooth edge. */
const PATTERNS = {
  plain: "",
  // Octants, as on a crash-test marker: no turn about any axis leaves them looking the same.
  octants: `diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.93), 0.45 + 0.45 * side(local.x) * side(local.y) * side(local.z));`,
  quarters: `diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.93), 0.2 + 0.2 * side(local.x) * side(local.z));`,
  // The middle one of the three distances, in pixels, is the distance to an edge.
  edges: `vec3 d = (0.5 - abs(local) + 1e-5) / max(fwidth(local), 1e-4);
    float edge = max(min(d.x, d.y), min(max(d.x, d.y), d.z));
    diffuseColor.rgb *= mix(0.62, 1.0, smoothstep(0.3, 1.4, edge));`,
  // The unit is one cell. Lines fade where they would crowd.
  grid: `vec2 pixel = fwidth(local.xz);
    for (float cell = 1.0; cell < 11.0; cell *= 10.0) {
      vec2 d = abs(fract(local.xz / cell + 0.5) - 0.5) * cell / pixel;
      vec2 line = (1.0 - smoothstep(0.2, 1.1, d)) * (1.0 - smoothstep(0.04, 0.3, pixel / cell));
      diffuseColor.rgb *= 1.0 - 0.13 * max(line.x, line.y);
    }`,
} as const;
export type Pattern = keyof typeof PATTERNS;

/** Only balls shine. The rest cover most of the picture, and are cheaper without. */
export function painted(pattern: Pattern, parameters: MeshLambertMaterialParameters): Material {
  const material =
    pattern === "octants"
      ? new MeshStandardMaterial({ ...parameters, roughness: 0.38 })
      : new MeshLambertMaterial(parameters);
  material.customProgramCacheKey = (): string => pattern;
  material.onBeforeCompile = (shader): void => {
    shader.vertexShader = `varying vec3 local;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\nlocal = position;",
    );
    shader.fragmentShader = `varying vec3 local;
      float side(float x) { return clamp(x / max(fwidth(x), 1e-6), -1.0, 1.0); }
      ${shader.fragmentShader.replace("#include <color_fragment>", `$&\n${PATTERNS[pattern]}`)}`;
  };
  return material;
}

const made = new Map<string, Material>();

/** Shared, so that a new reel compiles no shader. Triangles are seen from both sides. */
export function paint(pattern: Pattern | "facets", isGlass: boolean): Material {
  const key = `${pattern} ${isGlass}`;
  const material =
    made.get(key) ??
    painted(pattern === "facets" ? "plain" : pattern, {
      ...(pattern === "facets" && { flatShading: true, side: DoubleSide }),
      ...(isGlass && { transparent: true, opacity: 0.25, depthWrite: false }),
    });
  made.set(key, material);
  return material;
}
