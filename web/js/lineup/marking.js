/** The answers that the scorer is unsure of, one at a time, with no sign of whose each is. */

import { controlRow, hint, linkButton, nothingYet, redraw } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { call, needed } from "../shell/page.js";
import { button } from "../shell/widgets.js";
import { counted } from "../shell/words.js";
import { mark, placeOf } from "./comparison.js";

/** @param {import("../shell/runs/stored-run.js").StoredRun} run */
export async function markingView(run) {
  const cards = await needed(call("lineup.tables.waiting", { lines: run.lines }));
  const element = html("section", { class: "sheet pane panes marking", "aria-label": "Marking" });
  const marked = new Set();
  let place = 0;

  /** @param {number} next */
  function show(next) {
    place = next;
    draw();
    element.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {string} choice */
  function choose(choice) {
    const { key } = cards[place];
    marked.add(key);
    mark(run, key, choice);
    show(place + 1);
  }

  function back() {
    const { key } = cards[place - 1];
    if (marked.delete(key)) mark(run, key, "");
    show(place - 1);
  }

  function draw() {
    const card = cards[place];
    const previous = place > 0 && button("Back", back, { variant: "quiet small" });
    if (!card) {
      const skipped = cards.length - marked.size;
      const title = html("h2", { tabindex: -1 }, cards.length === 0 ? "Nothing to mark" : skipped ? `${counted(skipped, "answer")} skipped` : "All marked");
      const words = skipped ? "The table shows them as unsure." : "No answer is waiting for you. To change a mark, open its cell in the table.";
      return redraw(element, nothingYet(title, words, controlRow(linkButton("See the table", placeOf(run.id, "table"), "primary"), previous)));
    }
    const choices = Object.entries(card.choices).map(([choice, label], index) => {
      const one = button(label, () => choose(choice), { variant: "" });
      one.ariaKeyShortcuts = String(index + 1);
      return one;
    });
    redraw(
      element,
      html("h2", { tabindex: -1 }, `Answer ${place + 1} of ${cards.length}`),
      hint("The chatbot’s name is hidden, so that it cannot sway you."),
      html("p", { class: "asked" }, card.question),
      html("blockquote", { class: "said", tabindex: 0, translate: "no" }, card.text),
      html("div", {}, html("p", {}, html("strong", {}, card.ask)), hint(card.why)),
      controlRow(...choices, button("Skip", () => show(place + 1), { variant: "quiet small" }), previous),
      html("p", { class: "hint wide-only" }, `On a keyboard, press ${choices.map((_, index) => index + 1).join(" or ")}.`),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, repeat, ctrlKey, metaKey, altKey }) {
    if (!element.isConnected) return removeEventListener("keydown", onKey);
    const choice = Object.keys(cards[place]?.choices ?? {})[Number(key) - 1];
    if (choice && !(repeat || ctrlKey || metaKey || altKey)) choose(choice);
  }

  addEventListener("keydown", onKey);
  draw();
  return element;
}
