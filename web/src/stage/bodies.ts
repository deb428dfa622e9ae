// Every body but the planes.

import { BatchedMesh, InstancedMesh, Matrix4, type Raycaster, type Vector3 } from "three";
import { SCENERY } from "../colours";
import type { Member } from "../reel/cast";
import type { Actor } from "../reel/reel";
import { Layer, markChanged } from "./layer";
import { type Pattern, paint } from "./paint";
import { geometryOf, ONE, type Piece, pieces, placement, UNITS } from "./pieces";

/** Round shapes are drawn coarsely beyond this many. */
const MOST_FINE = 600;

/** A piece of an actor, or else of the scenery. */
interface Item extends Piece {
  actor?: Actor;
}

/** The items that one draw call takes. */
interface Pool {
  mesh: InstancedMesh | BatchedMesh;
  items: Item[];
  pattern: Pattern | "facets";
  isSensor: boolean;
}

const NOWHERE = new Matrix4().makeScale(0, 0, 0);
const matrix = new Matrix4();

export class Bodies extends Layer {
  private pools: Pool[] = [];
  private actorCount = -1;

  refresh(): void {
    const { reel } = this.show;
    if (this.actorCount === reel.actors.length) return;
    this.actorCount = reel.actors.length;
    const sorted = new Map<string, Item[]>();
    const sort = (member: Member, frame: Matrix4, actor?: Actor): void => {
      for (const piece of pieces(reel.cast, member.form, frame)) {
        const key = `${member.sensor} ${!actor} ${typeof piece.shape === "string" ? piece.shape : "triangles"}`;
        if (!sorted.get(key)?.push({ ...piece, actor })) sorted.set(key, [{ ...piece, actor }]);
      }
    };
    for (const member of reel.scenery()) if (member.stand) sort(member, placement(...member.stand));
    for (const actor of reel.actors) {
      const [x, y, z] = actor.member.centre;
      sort(actor.member, new Matrix4().makeTranslation(-x, -y, -z), actor);
    }
    this.clear();
    this.pools = [...sorted].map(([key, items]) => this.pool(items, key.startsWith("true")));
  }

  private pool(items: Item[], isSensor: boolean): Pool {
    const { shape } = items[0];
    const unit = typeof shape === "string" ? UNITS[shape] : undefined;
    const mesh = unit
      ? new InstancedMesh(items.length > MOST_FINE ? unit.coarse : unit.fine, undefined, items.length)
      : batchOf(items);
    items.forEach((item, index) => {
      mesh.setMatrixAt(index, item.matrix);
      mesh.setColorAt(index, SCENERY);
    });
    mesh.receiveShadow = true;
    return { mesh: this.add(mesh), items, pattern: unit?.pattern ?? "facets", isSensor };
  }

  update(): void {
    const { colours, settings } = this.show;
    for (const { mesh, items, pattern, isSensor } of this.pools) {
      const isGlass = isSensor || settings.xray;
      mesh.material = paint(pattern, isGlass);
      mesh.castShadow = !isGlass;
      if (!items[0].actor) continue;
      for (let index = 0; index < items.length; index++) {
        const { actor, matrix: inBody } = items[index];
        if (!actor) continue;
        const { position, rotation } = actor.state;
        mesh.setMatrixAt(index, actor.isPresent ? matrix.compose(position, rotation, ONE).multiply(inBody) : NOWHERE);
        mesh.setColorAt(index, colours.now(actor, settings.colouring));
      }
      if (mesh instanceof InstancedMesh) markChanged(mesh);
    }
  }

  /** The nearest actor on a ray, and the point on the stage. */
  pick(raycaster: Raycaster): { actor: Actor; point: Vector3 } | undefined {
    const pools = this.pools.filter((pool) => pool.items[0].actor && !pool.isSensor);
    for (const { mesh } of pools) mesh.computeBoundingSphere();
    const [hit] = raycaster.intersectObjects(pools.map((pool) => pool.mesh));
    const actor = pools.find((pool) => pool.mesh === hit?.object)?.items[hit.instanceId ?? hit.batchId ?? 0].actor;
    return actor && { actor, point: hit.point };
  }
}

function batchOf(items: Item[]): BatchedMesh {
  const forms = [...new Set(items.map((item) => item.shape))].filter((shape) => typeof shape !== "string");
  const vertices = forms.reduce((sum, form) => sum + form.vertices.length / 3, 0);
  const indices = forms.reduce((sum, form) => sum + form.triangles.length, 0);
  const mesh = new BatchedMesh(items.length, vertices, indices);
  mesh.perObjectFrustumCulled = mesh.sortObjects = false;
  const ids = new Map<Piece["shape"], number>(forms.map((form) => [form, mesh.addGeometry(geometryOf(form))]));
  for (const item of items) mesh.addInstance(ids.get(item.shape) ?? 0);
  return mesh;
}
