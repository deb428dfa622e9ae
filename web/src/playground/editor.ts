// The scene's text, with its fault shown on its line.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, WidgetType } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { SceneFault } from "carom/manual";
import { element } from "../ui/dom";

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "#7b8491" },
  { tag: tags.string, color: "#0e8069" },
  { tag: tags.number, color: "#c2410c" },
  { tag: tags.atom, color: "#5b2bc4", fontWeight: "600" },
]);

class Note extends WidgetType {
  constructor(private readonly fault: SceneFault) {
    super();
  }

  toDOM(): HTMLElement {
    const { reason, help } = this.fault;
    return element("div", { class: "fault" }, reason, ...(help ? [element("small", {}, help)] : []));
  }
}

const setFault = StateEffect.define<SceneFault | undefined>();

function marked({ doc }: EditorState, fault: SceneFault | undefined): DecorationSet {
  if (!fault) return Decoration.none;
  const line = doc.line(Math.min(fault.line ?? 1, doc.lines));
  return Decoration.set([
    Decoration.line({ class: "faulty" }).range(line.from),
    Decoration.widget({ widget: new Note(fault), block: true, side: 1 }).range(line.to),
  ]);
}

const faultField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, state }): DecorationSet {
    const effect = effects.find((effect) => effect.is(setFault));
    return effect ? marked(state, effect.value) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly root = element("div", { class: "editor" });
  private readonly view: EditorView;
  private isSetting = false;

  /** `edited` is called for the user's changes only. */
  constructor(edited: () => void) {
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      StreamLanguage.define(toml),
      syntaxHighlighting(COLOURS),
      faultField,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The scene, in TOML" }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged && !this.isSetting) edited();
      }),
    ];
    this.view = new EditorView({ parent: this.root, state: EditorState.create({ extensions }) });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces only what differs, so that the view does not jump. It can be undone. */
  set text(text: string) {
    const [old, now] = [this.text, this.view.state.toText(text).toString()];
    const shortest = Math.min(old.length, now.length);
    let [head, tail] = [0, 0];
    while (head < shortest && old[head] === now[head]) head++;
    while (head + tail < shortest && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
    this.isSetting = true;
    this.view.dispatch({ changes: { from: head, to: old.length - tail, insert: now.slice(head, now.length - tail) } });
    this.isSetting = false;
  }

  showFault(fault: SceneFault | undefined): void {
    this.view.dispatch({ effects: setFault.of(fault) });
  }

  reveal(line: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).from }, scrollIntoView: true });
    this.view.focus();
  }
}
