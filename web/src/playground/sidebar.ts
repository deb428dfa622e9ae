// The gallery, the two tabs and the line of notices.

import { button, element, setText } from "../ui/dom";
import { GALLERY } from "./gallery";

type Tab = "Sliders" | "Scene";

export class Sidebar {
  readonly root: HTMLElement;
  readonly rewind: HTMLElement;
  private readonly entries = GALLERY.map(({ slug, title }) => element("a", { href: `#${slug}` }, title));
  private readonly blurb = element("p", { class: "blurb" });
  private readonly notice = element("div", { class: "notice", role: "status" });
  private readonly tabs: [Tab, HTMLElement][];

  constructor(
    private readonly panes: Record<Tab, HTMLElement>,
    actions: { share(): void; rewind(): void },
  ) {
    this.tabs = (Object.keys(panes) as Tab[]).map((tab) => [tab, button({}, tab, () => this.open(tab))]);
    this.rewind = button({ title: "Play the scene as it is written" }, "Undo throw", actions.rewind);
    const brand = element("div", { class: "brand" }, element("b", {}, "Carom"), " playground");
    this.root = element(
      "aside",
      { class: "sidebar" },
      element("header", {}, brand, button({ class: "share" }, "Copy link", actions.share)),
      element("nav", { class: "gallery", "aria-label": "Gallery" }, ...this.entries),
      this.blurb,
      element("div", { class: "tabs" }, ...this.tabs.map(([, made]) => made), this.rewind),
      this.notice,
      element("div", { class: "panes" }, ...Object.values(panes)),
    );
    this.open("Sliders");
  }

  open(wanted: Tab): void {
    for (const [tab, made] of this.tabs) {
      made.ariaPressed = `${tab === wanted}`;
      this.panes[tab].hidden = tab !== wanted;
    }
    this.root.dataset.tab = wanted;
  }

  /** Marks the entry that the scene came from, if any. */
  showEntry(slug: string | undefined): void {
    for (const [place, entry] of this.entries.entries()) entry.ariaCurrent = `${GALLERY[place].slug === slug}`;
    const blurb = GALLERY.find((entry) => entry.slug === slug)?.blurb ?? "A shared scene.";
    setText(this.blurb, `${blurb} Drag any body to throw it.`);
  }

  /** With no content it goes away. */
  tell(mood: "good" | "bad" = "good", ...content: (string | Node)[]): void {
    this.notice.dataset.mood = mood;
    this.notice.replaceChildren(...content);
  }
}
