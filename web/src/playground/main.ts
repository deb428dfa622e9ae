// The playground. The scene's text is the one source of truth: sliders rewrite it, and the address holds it.

import wasm from "carom/carom_bg.wasm";
import init from "carom/manual";
import { addStyle, button } from "../ui/dom";
import { launch, Viewer } from "../viewer";
import { listenForDrags } from "./drag";
import { Editor } from "./editor";
import { GALLERY } from "./gallery";
import { fragmentOf, textOf } from "./link";
import { faultOf, Player } from "./player";
import style from "./playground.css";
import { Sidebar } from "./sidebar";
import { Sliders } from "./sliders";

/** Milliseconds without a change before typed text is played, and before the address follows. */
const PAUSE = 300;

function debounced(action: () => void): { soon(): void; cancel(): void } {
  let timer = 0;
  const cancel = (): void => clearTimeout(timer);
  const soon = (): void => {
    cancel();
    timer = setTimeout(action, PAUSE);
  };
  return { soon, cancel };
}

class Playground {
  private readonly viewer = new Viewer();
  private readonly player = new Player(this.viewer);
  private readonly typing = debounced(() => this.playTyped());
  private readonly saving = debounced(() => void this.save());
  private readonly editor = new Editor(() => {
    // Until it is played, a slider would write over it.
    this.sliders.root.disabled = true;
    this.typing.soon();
  });
  private readonly sliders = new Sliders((dial, value) => {
    this.turned.set(dial, value);
    this.viewer.redraw();
  });
  private readonly sidebar = new Sidebar(
    { Sliders: this.sliders.root, Scene: this.editor.root },
    { share: () => void this.share(), rewind: () => this.rewind() },
  );
  /** Dials that have moved since the last frame. */
  private readonly turned = new Map<string, number>();

  constructor() {
    const { viewer, player, sidebar } = this;
    document.body.append(sidebar.root, viewer.root);
    player.onTrouble = (cause) => sidebar.tell("bad", cause);
    viewer.onChoose = () => this.sliders.show(player.subject());
    viewer.onFrame = (seconds) => {
      this.turnDials();
      sidebar.rewind.hidden = !player.isThrown;
      return player.advance(seconds);
    };
    this.sliders.root.addEventListener("change", () => player.remeasure());
    this.listenForThrows();
    addEventListener("hashchange", () => void this.open());
  }

  /** Shows what the address names. */
  async open(): Promise<void> {
    this.typing.cancel();
    this.saving.cancel();
    const fragment = location.hash;
    let entry = fragment ? GALLERY.find(({ slug }) => `#${slug}` === fragment) : GALLERY[0];
    let trouble: string | undefined;
    const text = await (entry?.text() ??
      textOf(fragment).catch((error: Error) => {
        [entry, trouble] = [GALLERY[0], error.message];
        return entry.text();
      }));
    if (location.hash !== fragment) return;
    this.editor.text = text;
    this.sidebar.showEntry(entry?.slug);
    this.play(false);
    this.sliders.show(this.player.subject());
    if (trouble) this.sidebar.tell("bad", trouble);
  }

  private play(isVariation: boolean): void {
    this.sidebar.tell();
    try {
      this.player.load(this.editor.text, isVariation);
      this.editor.showFault(undefined);
      this.sliders.root.disabled = false;
    } catch (error) {
      const fault = faultOf(error);
      const reveal = (): void => {
        this.sidebar.open("Scene");
        this.editor.reveal(fault.line ?? 1);
      };
      this.editor.showFault(fault);
      this.sliders.root.disabled = true;
      this.sidebar.tell("bad", button({}, `Line ${fault.line ?? 1}`, reveal), fault.reason);
    }
  }

  private playTyped(): void {
    this.play(true);
    this.player.remeasure();
    this.sliders.show(this.player.subject());
    void this.save();
  }

  private turnDials(): void {
    for (const [dial, value] of this.turned) {
      try {
        const text = this.player.textWithDial(dial, value) ?? this.editor.text;
        this.player.load(text, true);
        this.editor.text = text;
        this.sidebar.tell();
        this.saving.soon();
      } catch (error) {
        this.sidebar.tell("bad", faultOf(error).reason);
        this.sliders.show(this.player.subject());
      }
    }
    this.turned.clear();
  }

  private rewind(): void {
    this.play(true);
    this.viewer.clock.seek(0);
  }

  private listenForThrows(): void {
    const { viewer } = this;
    let wasPlaying = false;
    listenForDrags(viewer.stage, {
      // The picture waits under the pointer, so that the body is grabbed where it was seen.
      press: ({ actor }) => {
        wasPlaying = viewer.clock.playing;
        viewer.clock.play(false);
        viewer.choose(actor);
      },
      grab: (pick) => this.player.grab(pick),
      click: () => viewer.clock.play(wasPlaying),
    });
  }

  /** Puts the scene in the address, so that a reload, or Back after a visit to the gallery, loses nothing. */
  private async save(): Promise<void> {
    const { text } = this.editor;
    const fragment = await fragmentOf(text);
    if (text === this.editor.text) history.replaceState(null, "", fragment);
  }

  private async share(): Promise<void> {
    await this.save();
    try {
      await navigator.clipboard.writeText(location.href);
      this.sidebar.tell("good", "The link is copied. It holds the whole scene.");
    } catch {
      this.sidebar.tell("good", "Copy the link from the address bar. It holds the whole scene.");
    }
  }
}

void launch(async () => {
  addStyle(style);
  await init({ module_or_path: new URL(wasm, import.meta.url) });
  await new Playground().open();
});
