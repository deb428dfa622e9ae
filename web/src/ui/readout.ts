// The card that tells of the chosen body.

import { Vector3 } from "three";
import { css, GAIT_COLOURS } from "../colours";
import type { Actor } from "../reel/reel";
import type { Show } from "../stage/layer";
import { element, menu, setText } from "./dom";
import { brief, fixed } from "./numbers";

/** Beyond this many, a body is chosen by a click on it. */
const MOST_LISTED = 1000;
const ROWS = [
  ["Position", "m"],
  ["Velocity", "m/s"],
  ["Spin", "rad/s"],
];

export class Readout {
  readonly root: HTMLElement;
  private listed: Actor[] = [];
  private readonly title = element("h1");
  private readonly names: HTMLSelectElement;
  private readonly gait = element("output", { class: "gait" });
  private readonly cells = ROWS.map(() => [0, 1, 2].map(() => element("td")));
  private readonly body: HTMLElement;

  constructor(choose: (actor: Actor) => void) {
    this.names = menu("Body", [], (place) => choose(this.listed[Number(place)]));
    const rows = ROWS.map(([name, unit], row) =>
      element("tr", {}, element("th", {}, name), ...this.cells[row], element("td", { class: "unit" }, unit)),
    );
    this.body = element(
      "div",
      {},
      element("div", { class: "who" }, this.names, this.gait),
      element("table", {}, ...rows),
    );
    this.root = element("section", { class: "card readout" }, this.title, this.body);
  }

  refresh({ reel, colours, settings: { chosen } }: Show): void {
    setText(this.title, reel.title);
    this.body.hidden = !chosen;
    if (!chosen) return;
    const listed = reel.actors.slice(0, MOST_LISTED);
    if (!listed.includes(chosen)) listed.push(chosen);
    if (listed.length !== this.listed.length || listed.some((actor, place) => actor !== this.listed[place])) {
      this.listed = listed;
      this.names.replaceChildren(...listed.map((actor, place) => new Option(actor.name, `${place}`)));
    }
    this.names.value = `${listed.indexOf(chosen)}`;
    this.body.style.setProperty("--tint", css(colours.own(chosen)));
  }

  update({ reel, settings: { chosen } }: Show): void {
    if (!chosen) return;
    const { position, rotation, velocity, spin, gait } = chosen.state;
    const origin = new Vector3(...chosen.member.centre)
      .applyQuaternion(rotation)
      .negate()
      .add(position)
      .add(reel.origin);
    const texts = [
      [...origin].map((value) => fixed(value, 3)),
      ...[velocity, spin].map((vector) => [...vector].map((value) => brief(value, vector.length()))),
    ];
    for (const [row, cells] of this.cells.entries()) {
      for (const [axis, cell] of cells.entries()) setText(cell, texts[row][axis]);
    }
    setText(this.gait, gait);
    this.gait.style.setProperty("--tint", css(GAIT_COLOURS[gait]));
  }
}
