/** One paste: whom to ask, the prompt to copy, and the box for the reply. */

import { controlRow } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { call, needed } from "../shell/page.js";
import { copyButton } from "../shell/runs/copy-button.js";
import { pasteBox } from "../shell/runs/paste-box.js";
import { address } from "../shell/runs/places.js";
import { folded, step as stepItem } from "../shell/runs/steps.js";
import { icon, note } from "../shell/widgets.js";
import { add, placeOf } from "./comparison.js";

/** @import { StoredRun } from "../shell/runs/stored-run.js" */

/** @type {Record<string, string>} By the code of a refusal that the visitor may overrule. */
const INSIST = { "cut-off": "It wrote no more: keep it", incomplete: "It is the whole reply: keep it", copy: "It is the same: keep it" };

/** @type {{step?: Lineup.Step}} What a lone file would answer. */
export const asking = {};
let justSaved = "";

// After "Copy prompt" the focus is still on that button, and a paste there would do nothing.
addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  const box = document.querySelector(".pasting .reply");
  const isTyping = target instanceof Element && target.matches("input, textarea");
  if (key === "v" && (ctrlKey || metaKey) && !isTyping && box instanceof HTMLElement) box.focus();
});

/**
 * @param {StoredRun} run
 * @param {Lineup.Outline} outline
 * @param {Lineup.Step} step
 */
export async function pastingView(run, { names, rounds, messages, steps, left }, step) {
  const [round, candidate, message] = (asking.step = step);
  const name = names[candidate];
  const { prompt, reply } = await needed(call("lineup.pastes.step", { lines: run.lines, step }));

  /** @type {Parameters<typeof pasteBox>[1]} */
  async function take(text, is_insisted) {
    const offer = reply === null ? undefined : { place: "changes", told: `Replaced the reply of ${name} in round ${round}.` };
    const refusal = await add(run, "reply", { step, text, is_insisted }, offer);
    if (refusal) return { message: refusal.message, insist: INSIST[refusal.code], isPiece: refusal.code === "cut-off" };
    // It goes on from here, so that a chatbot which was skipped does not come up at once.
    const place = steps.findIndex((one) => one.step.join() === step.join());
    const next = [...steps.slice(place + 1), ...steps.slice(0, place)].find(({ is_done }) => !is_done);
    justSaved = next ? `Saved the reply of ${name}.` : "";
    address.go(next ? placeOf(run.id, "paste", next.step) : placeOf(run.id, "table"));
    return undefined;
  }

  const options = { key: `${run.id}/${step.join("-")}`, label: "Chatbot reply", placeholder: `Paste the whole reply of ${name} here.`, submit: "Keep this reply", rows: 4 };
  const which = [`Round ${round} of ${rounds}`, messages > 1 && `message ${message} of ${messages}`].filter(Boolean).join(", ");
  const chat = message > 1 ? "Send it in the same chat, or in a new one." : "Send it in a new chat, so that earlier answers cannot help.";
  const saved = justSaved && html("p", { class: "copy-status", role: "status" }, icon("tick"), justSaved);
  justSaved = "";
  return html(
    "section",
    { class: "sheet pasting", "aria-label": "The next paste" },
    html(
      "div",
      { class: "pasting-head" },
      html("p", {}, html("strong", {}, which), ` · ${left} of ${steps.length} pastes left`),
      html("progress", { value: steps.length - left, max: steps.length, "aria-label": "Pastes done" }),
      saved,
    ),
    html(
      "ol",
      {},
      stepItem([`Ask ${name}`, chat], controlRow(copyButton("Copy prompt", prompt, { variant: "primary" })), folded("Read the prompt", prompt)),
      stepItem(
        ["Paste its reply", "When it has finished, copy all that it wrote."],
        reply !== null && note("info", { message: "This one has its reply. Another paste replaces it." }),
        reply !== null && folded("Read the reply", reply),
        pasteBox(options, take).element,
      ),
    ),
  );
}
