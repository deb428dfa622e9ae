// A kinematic point that pulls a body on a spring. It keeps its moves, so that a drag can be played again.

import { type BodyId, Shape, type Vec3, type World } from "carom/manual";

/** Of the spring, in rad/s. It is critically damped. */
const FREQUENCY = 30;
/** In m/s². A body that is pushed against a wall is not crushed into it. */
const MOST_ACCELERATION = 300;
/** A limb drags a whole figure after it. */
const JOINTED_LOAD = 6;
/** Keeps a body that hangs by a corner from swinging for ever, in 1/s. */
const STEADYING = 4;

export class Hand {
  /** Where the pointer is. */
  goal: Vec3;
  isOpen = false;
  private readonly moves: Vec3[] = [];
  private readonly id: BodyId;
  private readonly damping: readonly [number, number];

  constructor(
    world: World,
    private readonly body: BodyId,
    anchor: Vec3,
    radius: number,
  ) {
    const { mass, damping } = world.body(body);
    const isJointed = [...world.joints()].some((joint) => world.joint(joint).bodies.includes(body));
    const load = isJointed ? JOINTED_LOAD * mass : mass;
    const drive = {
      stiffness: load * FREQUENCY ** 2,
      damping: 2 * load * FREQUENCY,
      maxForce: load * MOST_ACCELERATION,
    };
    [this.goal, this.damping] = [anchor, damping];
    this.id = world.addBody(Shape.sphere(radius), { kind: "kinematic", position: anchor, layers: 0, mask: 0 });
    const axes = { x: { drive }, y: { drive }, z: { drive }, twist: {}, swingY: {}, swingZ: {} };
    world.addJoint(this.id, body, { type: "sixAxis", anchor }, { axes });
    world.setDamping(body, damping[0], Math.max(damping[1], STEADYING));
  }

  /** For how many steps it has held on. */
  get steps(): number {
    return this.moves.length;
  }

  /** Does what it did, or is now to do, before step number `step` of its drag. */
  act(world: World, step: number): void {
    if (step === this.moves.length && !this.isOpen) this.moves.push(this.goal);
    if (step < this.moves.length) world.setTarget(this.id, { position: this.moves[step] });
    else this.withdraw(world);
  }

  withdraw(world: World): void {
    if (!world.hasBody(this.id)) return;
    world.removeBody(this.id);
    if (world.hasBody(this.body)) world.setDamping(this.body, ...this.damping);
  }
}
