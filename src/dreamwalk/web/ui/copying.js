import { Component, h } from "../core/dom.js";
import { say } from "../core/words.js";
import { button } from "./controls.js";

/** @import {Child} from "../core/dom.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */
/** @typedef {(parts: {ref: object, copy: Child, outcome: Child}) => Child} Layout `ref` goes on the field. */

const COPIED_SHOWN_MS = 2500;

/**
 * A field, a button that copies its text, and the line that says how that went, laid out by the caller.
 * @param {string} text What the field holds. Another text has not been copied yet.
 * @param {string} label
 * @param {Layout} layout
 * @param {() => unknown} [onCopied]
 */
export function copyable(text, label, layout, onCopied) {
  return h(Copyable, { key: text, label, layout, onCopied });
}

/**
 * A record to copy as text.
 * @param {string} record
 * @param {string} label The field's.
 * @param {string} action The button's.
 */
export function copyableRecord(record, label, action) {
  return copyable(record, action, ({ ref, copy, outcome }) => [
    h("label", { for: "record", class: "quiet" }, label),
    h("textarea", { id: "record", class: "field record-text", rows: 4, readonly: true, value: record, ref }),
    copy,
    outcome,
  ]);
}

/**
 * @typedef {{label: string, layout: Layout, onCopied?: () => unknown}} Props
 * @typedef {{outcome: "" | "copied" | "copy-yourself"}} State
 */

/** @extends {Component<Props, State>} */
class Copyable extends Component {
  field = { current: /** @type {Field | null} */ (null) };

  /** @param {HTMLElement} pressed */
  async copy(pressed) {
    const copied = this.field.current && (await copyField(this.field.current));
    this.setState({ outcome: copied ? "copied" : "copy-yourself" });
    if (!copied) return;
    this.props.onCopied?.();
    pressed.focus();
    setTimeout(() => this.setState({ outcome: "" }), COPIED_SHOWN_MS);
  }

  render() {
    const [{ label, layout }, { outcome }] = [this.props, this.state];
    const [isCopied, said] = [outcome === "copied", outcome && say(`shell.link.${outcome}`)];
    const onclick = (/** @type {any} */ event) => this.copy(event.currentTarget);
    return layout({
      ref: this.field,
      copy: button(isCopied ? said : label, onclick, { kind: "gold", icon: isCopied ? "check" : "copy" }),
      outcome: h("p", { role: "status", class: outcome === "copy-yourself" ? "share-reach" : "sr-only" }, said),
    });
  }
}

/** @param {Field} field */
async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP browsers withhold the clipboard, but still copy a selection.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
