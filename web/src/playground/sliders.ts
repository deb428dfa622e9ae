// Sliders for the dials of the chosen body.

import { element, menu } from "../ui/dom";

interface Range {
  low: number;
  high: number;
  step: number;
}

export interface Subject {
  name: string;
  radius: number;
  dials: Map<string, number>;
  /** The material that it meets first. */
  surface?: string;
}

/** The next of 1, 2, 5, 10, 20 and so on. */
function roundUp(value: number): number {
  const decade = 10 ** Math.floor(Math.log10(value));
  return decade * ([1, 2, 5].find((factor) => factor * decade >= value) ?? 10);
}

const either = (most: number): Range => ({ low: -most, high: most, step: most / 500 });
const upTo = (high: number): Range => ({ low: 0, high, step: 0.01 });

export class Sliders {
  readonly root = element("fieldset", { class: "sliders" });
  private surface?: string;

  constructor(private readonly turned: (dial: string, value: number) => void) {}

  show(subject: Subject | undefined): void {
    if (!subject) {
      this.root.replaceChildren(element("p", {}, "Choose a dynamic body to get its sliders."));
      return;
    }
    const { name, radius, dials } = subject;
    const length = (key: string): number => Math.hypot(...[..."xyz"].map((axis) => dials.get(`${key}.${axis}`) ?? 0));
    const speed = roundUp(Math.max(1.3 * length("velocity"), 5));
    const spin = roundUp(Math.max(1.3 * length("spin"), speed / radius));
    const slider = (label: string, dial: string, range: Range, fullLabel = label): HTMLElement[] => {
      const value = dials.get(dial);
      return value === undefined ? [] : [this.slider(label, fullLabel, dial, value, range, dials)];
    };
    const vector = (key: string, title: string, range: Range): HTMLElement[] =>
      [..."xyz"].flatMap((axis) => slider(axis, `${key}.${axis}`, range, `${title} ${axis}`));
    const heading = (title: string, aside: string | HTMLElement): HTMLElement =>
      element("h2", {}, element("span", {}, title), element("small", {}, aside));

    const surfaces = [...dials.keys()].flatMap((dial) => dial.match(/^(.*)\.restitution$/s)?.[1] ?? []);
    const surface = [this.surface, subject.surface].find((known) => known && surfaces.includes(known)) ?? surfaces[0];
    const against = menu(
      "Surface",
      surfaces.map((surface) => [surface, `on ${surface}`]),
      (surface) => {
        this.surface = surface;
        this.show(subject);
      },
    );
    against.value = surface;
    this.root.replaceChildren(
      heading(`Velocity of ${name}`, "m/s"),
      ...vector("velocity", "Velocity", either(speed)),
      heading("Spin", "rad/s"),
      ...vector("spin", "Spin", either(spin)),
      heading("Contact", surface === undefined ? "give another body a material" : against),
      ...slider("Restitution", `${surface}.restitution`, upTo(1)),
      ...slider("Friction", `${surface}.friction`, upTo(1.5)),
      heading("Air", "1.2 kg/m³ at sea level"),
      ...slider("Density", "air_density", upTo(4), "Air density"),
      ...slider("Drag", "air.drag", upTo(1.5)),
      ...slider("Lift", "air.lift", upTo(3)),
    );
  }

  private slider(
    label: string,
    fullLabel: string,
    dial: string,
    value: number,
    range: Range,
    dials: Subject["dials"],
  ): HTMLElement {
    const [low, high] = [Math.min(range.low, value), Math.max(range.high, value)];
    const input = element("input", {
      type: "range",
      min: `${low}`,
      max: `${high}`,
      step: `${range.step}`,
      "aria-label": fullLabel,
    });
    const number = element("input", { type: "number", step: "any", "aria-label": `${fullLabel}, as a number` });
    const percent = (value: number): string => `${(100 * (value - low)) / (high - low)}%`;
    const display = (value: number): void => {
      input.value = number.value = `${Number(value.toPrecision(4))}`;
      input.style.cssText = `--from:${percent(0)};--filled:${percent(value)}`;
    };
    const turn = ({ valueAsNumber: value }: HTMLInputElement): void => {
      if (Number.isFinite(value)) {
        dials.set(dial, value);
        this.turned(dial, value);
      }
      display(dials.get(dial) ?? 0);
    };
    input.addEventListener("input", () => turn(input));
    number.addEventListener("change", () => turn(number));
    display(value);
    return element("div", { class: "slider" }, element("span", {}, label), input, number);
  }
}
