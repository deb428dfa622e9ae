// Text that stands in the picture: the names of a few bodies, and the speed and spin around their bounces.

import { Box2, Vector2, Vector3 } from "three";
import { css } from "../colours";
import type { Bounce } from "../reel/bounces";
import type { Actor } from "../reel/reel";
import { MARK } from "../reel/rows";
import type { Show } from "../stage/layer";
import { arrowShare } from "../stage/scale";
import type { Stage } from "../stage/stage";
import { element, setText } from "./dom";
import { brief } from "./numbers";

const MOST_NAMES = 6;
const MOST_BOUNCES = 4;
/** About the sizes that the style sheet gives, in pixels. Measuring them would cost a layout for each. */
const LETTER = 6.4;
const LINE = 15;
const PADDING = 10;

interface Label {
  kind: "name" | "bounce";
  text: string;
  actor: Actor;
  /** The centre of the body, then or now. */
  point: Vector3;
  isFuture?: boolean;
}

function bounceLabel({ actor, row, time }: Bounce, now: number): Label {
  const { cells } = actor.shot.marks;
  const change = (column: number): string => {
    const [before, after] = cells.subarray(row + column, row + column + 2);
    return [before, after].map((value) => brief(value, Math.max(before, after))).join(" → ");
  };
  const text = `${change(MARK.speed)} m/s\n${change(MARK.spin)} rad/s`;
  const point = new Vector3().fromArray(cells, row + MARK.point);
  point.addScaledVector(new Vector3().fromArray(cells, row + MARK.normal), actor.radius);
  return { kind: "bounce", text, actor, point, isFuture: time > now };
}

export class Labels {
  readonly root = element("div", { class: "labels" });

  constructor(private readonly stage: Stage) {}

  /** The most wanted first: the chosen body's latest bounce, the bodies' first bounces, and then their names. */
  private wanted({ reel, settings }: Show, time: number): Label[] {
    const { chosen } = settings;
    const featured = reel.featured(chosen);
    const actors = featured.length <= MOST_NAMES ? featured : featured.filter((actor) => actor === chosen);
    const bounces = settings.marks
      ? this.stage.bounces.filter(
          ({ actor, time: then }) => actor === chosen || (then <= time && actors.includes(actor)),
        )
      : [];
    const latest = bounces.findLast((bounce) => bounce.actor === chosen && bounce.time <= time);
    const ranked = new Set([latest ?? [], bounces.toSorted((a, b) => a.ordinal - b.ordinal)].flat());
    const most = Math.max(MOST_BOUNCES, actors.length);
    const name = (actor: Actor): Label => {
      return { kind: "name", text: `${actor.name} · ${actor.state.gait}`, actor, point: actor.state.position };
    };
    const names = actors.filter((actor) => actor.isPresent).map(name);
    return [...[...ranked].slice(0, most).map((bounce) => bounceLabel(bounce, time)), ...names];
  }

  private arrowTop({ scale, settings }: Show, { radius, state }: Actor): number {
    const length = settings.arrows ? radius + arrowShare(scale, state.spin) * scale.arrowLength : 0;
    return this.stage.project(state.spin.clone().setLength(length).add(state.position))?.y ?? Infinity;
  }

  /** Labels keep clear of each other, and of the `panels`. */
  update(show: Show, time: number, panels: HTMLElement[]): void {
    const origin = this.root.getBoundingClientRect();
    const taken = panels.map((panel) => {
      const { left, top, right, bottom } = panel.getBoundingClientRect();
      return new Box2(new Vector2(left, top), new Vector2(right, bottom)).translate(new Vector2(-origin.x, -origin.y));
    });
    let count = 0;
    for (const { kind, text, actor, point, isFuture } of this.wanted(show, time)) {
      const at = this.stage.project(point);
      if (!at) continue;
      const lines = text.split("\n");
      const size = new Vector2(LETTER * Math.max(...lines.map((line) => line.length)), LINE * lines.length).addScalar(
        PADDING,
      );
      const radius = this.stage.pixels(actor.radius, point);
      if (kind === "name") at.y = Math.min(at.y - radius, this.arrowTop(show, actor)) - size.y / 2 - 2;
      else at.y += radius + size.y / 2 + 5;
      at.x = Math.min(Math.max(at.x, size.x / 2), this.stage.size.x - size.x / 2);
      const box = new Box2().setFromCenterAndSize(at, size);
      if (taken.some((other) => other.intersectsBox(box))) continue;
      const label = (this.root.children[count++] ?? this.root.appendChild(element("div"))) as HTMLElement;
      taken.push(box);
      label.className = isFuture ? `${kind} future` : kind;
      label.style.cssText = `left:${at.x}px;top:${at.y}px;--tint:${css(show.colours.own(actor))}`;
      setText(label, text);
    }
    while (this.root.children.length > count) this.root.lastChild?.remove();
  }
}
