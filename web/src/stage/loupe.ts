// A close-up in a corner of the picture. At the scale of its flight, a ball is too small for its spin to be seen.

import { PerspectiveCamera, type Scene, Vector2, Vector3, Vector4, type WebGLRenderer } from "three";
import { element } from "../ui/dom";

/** In radii of the body. */
const DISTANCE = 12;

export class Loupe {
  /** The style sheet places it, and the close-up is drawn under it. */
  readonly frame = element("div", { class: "loupe" });
  private readonly camera = new PerspectiveCamera(30);

  /** Looks at `target` from the same side as the `main` camera. */
  draw(renderer: WebGLRenderer, scene: Scene, main: PerspectiveCamera, target: Vector3, radius: number): void {
    const { camera, frame } = this;
    const { x: width, y: height } = renderer.getSize(new Vector2());
    camera.quaternion.copy(main.quaternion);
    camera.position.copy(target).addScaledVector(main.getWorldDirection(new Vector3()), -DISTANCE * radius);
    // What lies further in front than this would hide it.
    [camera.near, camera.far] = [(DISTANCE - 7) * radius, main.far];
    camera.updateProjectionMatrix();

    const bottom = height - frame.offsetTop - frame.offsetHeight;
    const window = new Vector4(frame.offsetLeft, bottom, frame.offsetWidth, frame.offsetHeight);
    renderer.setViewport(window);
    renderer.setScissor(window);
    renderer.setScissorTest(true);
    renderer.shadowMap.autoUpdate = false;
    renderer.render(scene, camera);
    renderer.shadowMap.autoUpdate = true;
    renderer.setScissorTest(false);
    renderer.setViewport(0, 0, width, height);
  }
}
