/** Copies a text, or shows it selected where the clipboard is blocked. */

import { icon } from "./widgets.js";

/**
 * @param {string} text In hand already: Safari refuses a copy that comes late after the click.
 * @param {HTMLElement} status Has the class "copy-status".
 * @param {HTMLElement} byHand Shows the text. A text box is given it, and may be hidden until then.
 */
export async function copyText(text, status, byHand, done = "Copied") {
  clearStatuses();
  try {
    await navigator.clipboard.writeText(text);
    setCopyStatus(status, "copied", icon("tick"), done);
  } catch {
    setCopyStatus(status, "blocked", "The clipboard is blocked. The text is selected: copy it by hand.");
    if (!(byHand instanceof HTMLTextAreaElement)) return getSelection()?.selectAllChildren(byHand);
    byHand.closest("details")?.toggleAttribute("open", true);
    Object.assign(byHand, { hidden: false, value: text });
    byHand.focus();
    byHand.select();
    byHand.scrollTop = 0;
  }
}

/**
 * @param {Blob} png
 * @param {HTMLElement} status
 */
export async function copyPicture(png, status) {
  clearStatuses();
  try {
    await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
    setCopyStatus(status, "copied", icon("tick"), "Copied");
  } catch {
    setCopyStatus(status, "blocked", "The clipboard is blocked. Download the picture instead.");
  }
}

/** The clipboard holds one thing, so only one button may say "Copied". */
function clearStatuses() {
  for (const status of document.querySelectorAll(".copy-status")) status.replaceChildren();
}

/**
 * @param {HTMLElement} status
 * @param {"copied" | "blocked" | "busy"} state
 * @param {(Node | string)[]} words
 */
export function setCopyStatus(status, state, ...words) {
  status.dataset.state = state;
  status.replaceChildren(...words);
}
