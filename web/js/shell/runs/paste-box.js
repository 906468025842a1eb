/** A box whose text is taken as soon as it is pasted. */

import { NO_SERVICES } from "../controls.js";
import { html } from "../dom.js";
import { keepTyped, typed } from "../store/typed.js";
import { viewport } from "../viewport.js";
import { arrivedWhole, button, note, onSubmitKey } from "../widgets.js";

// Laying out a huge text box freezes the page, so a longer paste never enters it.
const MAX_SHOWN = 60_000;

/**
 * @param {{key: string, label: string, placeholder: string, submit: string, rows: number}} options `key` names its draft.
 * @param {(text: string, isInsisted: boolean) => Promise<Objection | undefined>} take
 */
export function pasteBox({ key, label, placeholder, submit, rows }, take) {
  const box = html("textarea", { class: "reply", rows, placeholder, "aria-label": label, ...NO_SERVICES });
  const problem = html("div");
  const save = button(submit, () => offer(box.value));
  let refused = "";
  box.value = typed(key) ?? "";
  save.hidden = !box.value;

  /** @param {string} text */
  async function offer(text, isInsisted = false) {
    if (box.readOnly) return;
    box.readOnly = true;
    const objection = await take(text, isInsisted).catch((error) => /** @type {Objection} */ ({ message: error.message }));
    box.readOnly = false;
    // A refused text is no draft either: after a reload, the next paste would be joined to it.
    keepTyped(key);
    save.hidden = true;
    if (!objection) {
      box.value = "";
      return problem.replaceChildren();
    }
    const { insist, title = "Not saved", message, isPiece } = objection;
    refused = isPiece ? "" : box.value;
    if (isPiece && box.value) keepTyped(key, (box.value = `${box.value.trimEnd()}\n\n`));
    const action = insist !== undefined && button(insist, () => offer(text, true));
    const told = note(action ? "caution" : "critical", { title, message, action });
    told.role = "alert";
    problem.replaceChildren(told);
    viewport.reveal(told, "nearest");
  }

  box.addEventListener("paste", (event) => {
    // Or the right text would be joined to the wrong one.
    if (box.value === refused) box.select();
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MAX_SHOWN) return;
    event.preventDefault();
    offer(pasted);
  });
  box.addEventListener("input", (event) => {
    problem.replaceChildren();
    keepTyped(key, box.value);
    if (arrivedWhole(event)) offer(box.value);
    else save.hidden = !box.value;
  });
  onSubmitKey(box, () => offer(box.value));
  return { element: html("div", { class: "paste-box step-paste" }, box, problem, save), focus: () => box.focus() };
}
