// The switches for what is drawn, and the key to it.

import { ARROW, css, legend } from "../colours";
import { COLOURINGS, type Colouring, LAYERS, type Layer, type Settings } from "../settings";
import { cellSize } from "../stage/ground";
import type { Show } from "../stage/layer";
import { button, element, menu } from "./dom";

export class Toolbar {
  readonly root: HTMLElement;
  readonly key = element("div", { class: "key legend" });
  private readonly switches: [Layer, HTMLElement][];

  constructor(settings: Settings, actions: { toggle(layer: Layer): void; recolour(): void; frame(): void }) {
    const layers = Object.entries(LAYERS) as [Layer, string][];
    this.switches = layers.map(([layer, name]) => [layer, button({}, name, () => actions.toggle(layer))]);
    const colourings = menu("Colour", Object.entries(COLOURINGS) as [Colouring, string][], (colouring) => {
      settings.colouring = colouring;
      actions.recolour();
    });
    const frame = button({ title: "Bring all the action into view" }, "Fit", actions.frame);
    this.root = element("nav", { class: "toolbar" }, ...this.switches.map(([, made]) => made), frame, colourings);
  }

  refresh({ reel, scale, settings }: Show): void {
    for (const [layer, made] of this.switches) made.ariaPressed = `${settings[layer]}`;
    const entries = legend(settings.colouring).map(([name, colour]) => [name, css(colour)]);
    if (settings.arrows) entries.push(["spin, by the right-hand rule", css(ARROW)]);
    if (reel.tracks.length > 0) entries.push(["dots are measured, lines simulated", "#1f2937"]);
    if (reel.cast.forms.some((form) => form.type === "plane")) {
      entries.push([
        `grid of ${cellSize(scale.extent).toLocaleString("en", { maximumSignificantDigits: 1 })} m`,
        "#cfcbc2",
      ]);
    }
    this.key.replaceChildren(...entries.map(([name, colour]) => element("i", { style: `--tint:${colour}` }, name)));
  }
}
