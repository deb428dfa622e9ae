// The 3D picture.

import { Group, Plane, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from "three";
import type { Bounce } from "../reel/bounces";
import type { Actor } from "../reel/reel";
import { Arrows } from "./arrows";
import { Bodies } from "./bodies";
import { Contacts } from "./contacts";
import { Ground } from "./ground";
import type { Layer, Show } from "./layer";
import { Links } from "./links";
import { Loupe } from "./loupe";
import { Marks } from "./marks";
import { Rig } from "./rig";
import { Tracks } from "./tracks";
import { Trails } from "./trails";

/** A ball can be a few pixels wide, so a pointer this many pixels from its centre is on it. */
const PICKING_REACH = 18;
/** A chosen body whose radius is under this many pixels is shown close up too, unless drawing all twice is too slow. */
const SPECK = 14;
const MOST_UNDER_LOUPE = 2000;
/** In radii. */
const ARROW_UNDER_LOUPE = 3;

export interface Pick {
  actor: Actor;
  /** In the reel's frame, as all points are that go in or out of the stage. */
  point: Vector3;
}

export class Stage {
  readonly canvas: HTMLCanvasElement;
  readonly rig: Rig;
  readonly loupe = new Loupe();
  /** In CSS pixels. */
  readonly size = new Vector2(1, 1);
  private readonly renderer = new WebGLRenderer({ antialias: true });
  private readonly scene = new Scene();
  private readonly root = new Group();
  private layers: Layer[] = [];
  private current?: { show: Show; bodies: Bodies; marks: Marks; arrows: Arrows };

  /** `changed` asks for a frame. */
  constructor(changed: () => void) {
    this.canvas = this.renderer.domElement;
    this.renderer.shadowMap.enabled = true;
    this.rig = new Rig(this.scene, this.canvas, changed);
    this.scene.add(this.root);
    new ResizeObserver(([{ contentRect }]) => {
      this.size.set(Math.max(contentRect.width, 1), Math.max(contentRect.height, 1));
      this.renderer.setDrawingBufferSize(this.size.x, this.size.y, Math.min(devicePixelRatio, 2));
      this.rig.resize(this.size.x / this.size.y);
      changed();
    }).observe(this.canvas);
  }

  get bounces(): Bounce[] {
    return this.current?.marks.bounces ?? [];
  }

  set(show: Show): void {
    for (const layer of this.layers) layer.clear();
    const [bodies, marks, arrows] = [new Bodies(show), new Marks(show), new Arrows(show)];
    this.current = { show, bodies, marks, arrows };
    this.layers = [bodies, marks, arrows, ...[Ground, Trails, Tracks, Links, Contacts].map((Kind) => new Kind(show))];
    this.root.clear().add(...this.layers.map((layer) => layer.group));
    this.root.quaternion.copy(show.scale.upright);
    this.root.updateMatrixWorld();
  }

  refresh(): void {
    for (const layer of this.layers) layer.refresh();
  }

  /** Keeps an actor in the middle, and comes within so many of its radii. */
  follow(actor: Actor, radii?: number): void {
    const least = 4 * (this.current?.show.scale.arrowLength ?? 0);
    this.rig.follow(
      this.root.localToWorld(actor.state.position.clone()),
      radii && Math.max(radii * actor.radius, least),
    );
  }

  draw(time: number): void {
    for (const layer of this.layers) layer.update(time);
    this.rig.update();
    this.renderer.render(this.scene, this.rig.camera);
    const chosen = this.current?.show.settings.chosen;
    const isSpeck = chosen?.isPresent && this.pixels(chosen.radius, chosen.state.position) < SPECK;
    this.loupe.frame.hidden = !chosen || !isSpeck || (this.current?.show.reel.actors.length ?? 0) > MOST_UNDER_LOUPE;
    if (chosen && !this.loupe.frame.hidden) {
      this.current?.arrows.draw([chosen], ARROW_UNDER_LOUPE * chosen.radius);
      const target = this.root.localToWorld(chosen.state.position.clone());
      this.loupe.draw(this.renderer, this.scene, this.rig.camera, target, chosen.radius);
    }
  }

  /** Where a point is on the canvas, unless it is out of view. */
  project(point: Vector3): Vector2 | undefined {
    const { x, y, z } = this.root.localToWorld(point.clone()).project(this.rig.camera);
    const isSeen = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1;
    return isSeen ? new Vector2((1 + x) / 2, (1 - y) / 2).multiply(this.size) : undefined;
  }

  /** How many pixels a length takes at a point. */
  pixels(length: number, point: Vector3): number {
    const { camera } = this.rig;
    const distance = this.root.localToWorld(point.clone()).distanceTo(camera.position);
    return (length * this.size.y * camera.projectionMatrix.elements[5]) / (2 * distance);
  }

  pick(event: MouseEvent): Pick | undefined {
    const hit = this.current?.bodies.pick(this.rayOf(event));
    if (hit) return { actor: hit.actor, point: this.root.worldToLocal(hit.point) };
    const pointer = this.pixelOf(event);
    let [nearest, least]: [Actor | undefined, number] = [undefined, PICKING_REACH];
    for (const actor of this.current?.show.reel.actors ?? []) {
      const distance = actor.isPresent ? (this.project(actor.state.position)?.distanceTo(pointer) ?? least) : least;
      if (distance < least) [nearest, least] = [actor, distance];
    }
    return nearest && { actor: nearest, point: nearest.state.position.clone() };
  }

  /** Where the pointer is, on the plane through `point` that faces the camera. */
  pointerAt(event: MouseEvent, point: Vector3): Vector3 {
    const normal = this.rig.camera.getWorldDirection(new Vector3());
    const plane = new Plane().setFromNormalAndCoplanarPoint(normal, this.root.localToWorld(point.clone()));
    const found = this.rayOf(event).ray.intersectPlane(plane, new Vector3());
    return found ? this.root.worldToLocal(found) : point;
  }

  private pixelOf(event: MouseEvent): Vector2 {
    const { left, top } = this.canvas.getBoundingClientRect();
    return new Vector2(event.clientX - left, event.clientY - top);
  }

  private rayOf(event: MouseEvent): Raycaster {
    const { x, y } = this.pixelOf(event).divide(this.size);
    const raycaster = new Raycaster();
    raycaster.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this.rig.camera);
    return raycaster;
  }
}
