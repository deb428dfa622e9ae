// A recording, sorted for playing. It may still be growing.

import { Vector3 } from "three";
import { type Cast, type Member, type Recording, reach, type ShotRows, TABLE_NAMES, type Track } from "./cast";
import { Path, State } from "./path";
import { CONTACT, KNOT, LINK, MARK, SAMPLE, Table } from "./rows";

/** Up to this many moving bodies in a shot, each gets a trail and marks. Beyond it only the chosen one does. */
const FEW = 24;

/** One body in one shot. */
export class Actor {
  /** As of the last `Reel.seek`. */
  readonly state = new State();
  readonly path: Path;

  constructor(
    readonly shot: Shot,
    /** Its place in the cast. */
    readonly body: number,
    readonly member: Member,
    readonly radius: number,
  ) {
    this.path = new Path(shot.knots);
  }

  get name(): string {
    if (!this.shot.name) return this.member.name;
    return this.shot.actors.size > 1 ? `${this.shot.name}: ${this.member.name}` : this.shot.name;
  }

  get isPresent(): boolean {
    return this.state.gait !== "gone";
  }

  seek(time: number): void {
    this.path.at(time, this.state);
    if (time < this.path.timeOf(0) && !this.member.stand) this.state.gait = "gone";
  }
}

export class Shot {
  readonly knots = new Table(KNOT.width);
  readonly samples = new Table(SAMPLE.width);
  readonly marks = new Table(MARK.width);
  readonly contacts = new Table(CONTACT.width);
  readonly links = new Table(LINK.width);
  /** By place in the cast. */
  readonly actors = new Map<number, Actor>();

  constructor(
    readonly name: string,
    readonly index: number,
  ) {}

  get end(): number {
    return this.samples.cells[this.samples.end - SAMPLE.width] ?? 0;
  }
}

export class Reel {
  readonly title: string;
  readonly cast: Cast;
  readonly tracks: Track[];
  readonly origin: Vector3;
  readonly shots: Shot[] = [];
  readonly actors: Actor[] = [];
  /** The latest time that has been recorded. */
  end = 0;
  private readonly reaches: number[];

  constructor({ title, cast, shots, tracks }: Recording) {
    [this.title, this.cast, this.tracks] = [title, cast, tracks];
    this.origin = new Vector3(...cast.origin);
    this.reaches = cast.forms.map((_, form) => reach(cast, form));
    for (const rows of shots) {
      this.shots.push(new Shot(rows.name, this.shots.length));
      this.append(rows);
    }
  }

  /** Adds rows to the last shot. */
  append(rows: ShotRows): void {
    const shot = this.shots[this.shots.length - 1];
    const first = shot.knots.end;
    for (const name of TABLE_NAMES) shot[name].append(rows[name]);
    for (let knot = first; knot < shot.knots.end; knot += KNOT.width) {
      const body = shot.knots.cells[knot + KNOT.body];
      (shot.actors.get(body) ?? this.enter(shot, body)).path.knots.push(knot);
    }
    this.end = Math.max(this.end, shot.end);
  }

  private enter(shot: Shot, body: number): Actor {
    const member = this.cast.bodies[body];
    const actor = new Actor(shot, body, member, this.reaches[member.form]);
    shot.actors.set(body, actor);
    this.actors.push(actor);
    return actor;
  }

  /** The static bodies that no shot moves. */
  scenery(): Member[] {
    const moved = new Set(this.actors.map((actor) => actor.body));
    return this.cast.bodies.filter((member, body) => member.stand && !moved.has(body));
  }

  reachOf(member: Member): number {
    return this.reaches[member.form];
  }

  get isCrowded(): boolean {
    return this.actors.length > FEW * this.shots.length;
  }

  /** Those that get trails and marks. */
  featured(chosen: Actor | undefined): Actor[] {
    const actors = this.isCrowded
      ? this.shots.flatMap((shot) => shot.actors.get(chosen?.body ?? -1) ?? [])
      : this.actors;
    return actors.filter((actor) => actor.member.kind === "dynamic");
  }

  seek(time: number): void {
    for (const actor of this.actors) actor.seek(time);
  }
}
