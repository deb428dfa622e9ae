// Elements are made from nodes and text, never from markup, so a name stays a name.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(attributes: Record<string, string>, content: Child, pressed: () => void): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, content);
  made.addEventListener("click", pressed);
  return made;
}

export function menu<Key extends string>(
  label: string,
  options: Iterable<[Key, string]>,
  chosen: (key: Key) => void,
): HTMLSelectElement {
  const made = element(
    "select",
    { "aria-label": label },
    ...Array.from(options, ([key, text]) => new Option(text, key)),
  );
  made.addEventListener("change", () => chosen(made.value as Key));
  return made;
}

/** A filled outline on a grid of 16 by 16. */
export function icon(outline: string): SVGElement {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 16 16");
  path.setAttribute("d", outline);
  svg.append(path);
  return svg;
}

/** Leaves the page alone if the text is the same. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function addStyle(text: string): void {
  document.head.append(element("style", {}, text));
}
