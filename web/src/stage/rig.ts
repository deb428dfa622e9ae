// The camera and the lights.

import { DirectionalLight, Fog, HemisphereLight, PerspectiveCamera, type Scene, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { PAPER } from "../colours";
import type { Scale } from "./scale";

/** From the action to the sun: high, so that a shadow tells what a ball is over. */
const SUN = new Vector3(0.16, 1, 0.42).normalize();
/** The share of the view's half width and half height that the action fills. The corners hold panels. */
const FILL = { across: 0.86, up: 0.72 };

export class Rig {
  readonly camera = new PerspectiveCamera(30);
  readonly controls: OrbitControls;
  /** Until the user moves the camera, it keeps the action in view as the window changes. */
  private isFramed = true;
  private scale?: Scale;
  private readonly sun = new DirectionalLight("#fff6e8", 1.75);
  private readonly fog = new Fog(PAPER);

  constructor(scene: Scene, surface: HTMLElement, moved: () => void) {
    this.controls = new OrbitControls(this.camera, surface);
    this.controls.zoomToCursor = true;
    this.controls.addEventListener("change", moved);
    this.controls.addEventListener("start", () => {
      this.isFramed = false;
    });
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(2048);
    this.sun.shadow.radius = 2.5;
    this.sun.shadow.intensity = 0.75;
    scene.add(this.sun, this.sun.target, new HemisphereLight("#f4f8ff", "#ddd5ca", 1.8));
    scene.background = PAPER;
    scene.fog = this.fog;
  }

  /** Looks at the long side of the action, from a little above, and from higher if it is flat. */
  frame(scale: Scale | undefined = this.scale): void {
    if (!scale) return;
    [this.scale, this.isFramed] = [scale, true];
    const { camera, controls } = this;
    const size = scale.bounds.getSize(new Vector3());
    const depth = Math.min(size.x, size.z);
    const rise = 0.36 + (0.5 * depth) / (depth + 4 * size.y);
    const aside = camera.aspect < 1.1 ? 0.8 : 0.5;
    const back = (size.z > 1.2 * size.x ? new Vector3(1, rise, aside) : new Vector3(aside, rise, 1)).normalize();
    scale.bounds.getCenter(controls.target);
    camera.position.copy(controls.target).add(back);
    camera.lookAt(controls.target);

    const slope = Math.tan((camera.fov * Math.PI) / 360);
    const toCamera = camera.quaternion.clone().invert();
    const points = scale.outline.map((point) => point.clone().sub(controls.target).applyQuaternion(toCamera));
    // Each side of the view is pushed in until it touches a point. Two opposite sides then fix the camera between them.
    const fit = (axis: "x" | "y", slope: number): { middle: number; distance: number } => {
      const [high, low] = [1, -1].map((side) =>
        points.reduce((most, point) => Math.max(most, side * point[axis] + slope * point.z), -Infinity),
      );
      return { middle: (high - low) / 2, distance: (high + low + 3 * scale.radius) / (2 * slope) };
    };
    const [across, up] = [fit("x", slope * camera.aspect * FILL.across), fit("y", slope * FILL.up)];
    controls.target.add(new Vector3(across.middle, up.middle, 0).applyQuaternion(camera.quaternion));
    camera.position.copy(controls.target).addScaledVector(back, Math.max(across.distance, up.distance));
    controls.update();
  }

  /** For a change of the action's size that the user did not ask to see. */
  rescale(scale: Scale): void {
    if (this.isFramed) this.frame(scale);
    this.scale = scale;
  }

  resize(aspect: number): void {
    this.camera.aspect = aspect;
    if (this.isFramed) this.frame();
  }

  /** Keeps a point in the middle, and comes within `distance` of it. */
  follow(point: Vector3, distance = Infinity): void {
    const { camera, controls } = this;
    camera.position.sub(controls.target).clampLength(0, distance).add(point);
    controls.target.copy(point);
    this.isFramed = false;
  }

  /** Fits depth, fog and shadows to the zoom, so that a die and a ship are both sharp. */
  update(): void {
    const { camera, controls, sun } = this;
    const [distance, extent] = [camera.position.distanceTo(controls.target), this.scale?.extent ?? 1];
    [this.fog.near, this.fog.far] = [distance + 0.7 * extent, 2 * distance + 4 * extent];
    [camera.near, camera.far] = [distance / 50, 1.1 * this.fog.far];
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();

    const half = Math.min(
      0.75 * extent + controls.target.distanceTo(this.scale?.bounds.getCenter(new Vector3()) ?? controls.target),
      distance,
    );
    sun.target.position.copy(controls.target);
    sun.position.copy(controls.target).addScaledVector(SUN, half + extent);
    Object.assign(sun.shadow.camera, {
      left: -half,
      right: half,
      top: half,
      bottom: -half,
      near: 0,
      far: 2 * (half + extent),
    });
    sun.shadow.camera.updateProjectionMatrix();
    sun.shadow.normalBias = half / 350;
  }
}
