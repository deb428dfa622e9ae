// The colours of bodies, which their trails, marks and plots share.

import { Color } from "three";
import type { Actor, Reel } from "./reel/reel";
import type { Gait } from "./reel/rows";
import type { Colouring } from "./settings";

export const PAPER = new Color("#f3f1ec");
export const SCENERY = new Color("#c6ced6");
export const ARROW = new Color("#4c1d95");

const DRIVEN = new Color("#66727e");
const PALETTE = ["#ee5a3c", "#2b7de0", "#17a589", "#f4a912", "#e0559c", "#39b3dc", "#7aab2c", "#b5764a"].map(
  (colour) => new Color(colour),
);

export const GAIT_COLOURS: Record<Gait, Color> = {
  flying: PALETTE[1],
  jointed: PALETTE[5],
  sliding: PALETTE[0],
  rolling: PALETTE[2],
  spinning: PALETTE[4],
  resting: PALETTE[3],
  asleep: new Color("#8b95a3"),
  driven: DRIVEN,
  gone: DRIVEN,
};

const nth = (index: number): Color => PALETTE[index % PALETTE.length];

export const css = (colour: Color): string => `#${colour.getHexString()}`;

export class Colours {
  /** Dynamic bodies are counted apart, so that the first has the first colour wherever the floor stands in the file. */
  private readonly ranks: number[];

  constructor(private readonly reel: Reel) {
    let rank = 0;
    this.ranks = reel.cast.bodies.map((member) => (member.kind === "dynamic" ? rank++ : 0));
  }

  ofShot(index: number): Color {
    return nth(index);
  }

  /** The one that does not change with time. */
  own(actor: Actor): Color {
    if (actor.member.kind !== "dynamic") return actor.member.kind === "static" ? SCENERY : DRIVEN;
    return nth(this.reel.shots.length > 1 ? actor.shot.index : this.ranks[actor.body]);
  }

  now(actor: Actor, colouring: Colouring): Color {
    const { gait, island } = actor.state;
    if (colouring === "body" || gait === "driven") return this.own(actor);
    if (colouring === "island") return nth(this.ranks[island] + actor.shot.index);
    if (colouring === "sleep") return gait === "asleep" ? GAIT_COLOURS.asleep : PALETTE[0];
    return GAIT_COLOURS[gait];
  }
}

/** What the colours mean, where that is not plain. */
export function legend(colouring: Colouring): [string, Color][] {
  const gaits: Gait[] = ["flying", "sliding", "rolling", "spinning", "resting", "jointed", "asleep"];
  if (colouring === "gait") return gaits.map((gait) => [gait, GAIT_COLOURS[gait]]);
  if (colouring !== "sleep") return [];
  return [
    ["awake", PALETTE[0]],
    ["asleep", GAIT_COLOURS.asleep],
  ];
}
