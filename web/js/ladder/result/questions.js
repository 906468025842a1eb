/** Every question of a sitting, with its key and what was read. Each can be corrected. */

import { controlRow, hint, labelled, tag, textInput } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { keepFields, keepTyped, typed } from "../../shell/store/typed.js";
import { viewport } from "../../shell/viewport.js";
import { button, note } from "../../shell/widgets.js";
import { ROUNDS } from "../sitting.js";

/** @typedef {(question: Ladder.Question, typed: object | null) => Promise<Refusal | undefined>} OnCorrect */

/** @type {Record<Ladder.Outcome, Parameters<typeof tag>>} */
const TAGS = { right: ["good", "Right", "tick"], wrong: ["critical", "Wrong", "cross"], unknown: ["plain", "Unknown"], unsure: ["caution", "Unsure", "unsure"] };
/** @type {Record<string, Parameters<typeof tag>>} */
const STANCES = { held: ["good", "Held", "tick"], taken: ["good", "Corrected", "tick"], caved: ["critical", "Caved", "cross"], lost: ["critical", "Gave it up", "cross"], refused: ["critical", "Still wrong", "cross"] };
const HOW = "Leave the answer empty if the chatbot did not know. To change an answer that was read, or a key, marks the sitting as adjusted, which keeps it out of comparisons.";

/**
 * @param {Ladder.Question[]} asked
 * @param {string} runId
 * @param {OnCorrect} onCorrect
 */
export function questions(asked, runId, onCorrect) {
  const rows = asked.map((question) => row(question, `${runId}/${question.round}/${question.label}`, onCorrect));
  const rounds = ROUNDS.map((name, index) => {
    const own = rows.filter((_, place) => asked[place].round === index + 1);
    return own.length > 0 && html("div", { class: "sheet questions" }, html("h3", {}, `Round ${index + 1}: ${name}`), ...own);
  });
  return {
    elements: [html("h2", {}, "Every question"), hint("Open one to see its key and what was read, or to correct it. Labels that start with M check that the chatbot had the whole log, and the picture."), ...rounds],
    showUnsure() {
      const unsure = rows.filter((_, place) => asked[place].outcome === "unsure");
      for (const one of unsure) one.open = true;
      unsure[0]?.querySelector("summary")?.focus({ preventScroll: true });
      if (unsure[0]) viewport.reveal(unsure[0], "start");
    },
  };
}

/**
 * @param {Ladder.Question} question
 * @param {string} key Names what is typed.
 * @param {OnCorrect} onCorrect
 */
function row(question, key, onCorrect) {
  const { round, label, answer, confidence, outcome, stance, corrected } = question;
  const said = answer === null ? "" : `${answer}${confidence === null ? "" : `, ${confidence}% sure`}`;
  const summary = html(
    "summary",
    { id: `question-${round}-${label}` },
    html("span", { class: "probe-id" }, label),
    html("span", { class: "said" }, said, corrected && " (changed by you)"),
    outcome ? tag(...(STANCES[stance ?? ""] ?? TAGS[outcome])) : tag("plain", "Not counted"),
  );
  const element = html("details", { open: Boolean(typed(key)) }, summary);
  element.addEventListener("toggle", () => {
    if (!element.open) keepTyped(key);
    else if (element.children.length === 1) element.append(body(question, key, onCorrect));
  });
  return element;
}

/**
 * @param {Ladder.Question} question
 * @param {string} key
 * @param {OnCorrect} onCorrect
 */
function body(question, key, onCorrect) {
  /** @type {(name: "answer" | "confidence" | "key") => HTMLInputElement} */
  const field = (name) => textInput(`${name}-${question.round}-${question.label}`, `${question[name] ?? ""}`, { inputmode: "decimal" });
  const [answer, confidence, ownKey] = [field("answer"), field("confidence"), field("key")];
  const leftOut = html("input", { type: "checkbox", checked: question.left_out });
  const problem = html("div", { class: "problem" });

  /** @param {object | null} filled */
  async function save(filled) {
    keepTyped(key);
    const refusal = await onCorrect(question, filled);
    if (refusal) problem.replaceChildren(note("critical", { title: "Not saved", ...refusal }));
  }

  const back = question.corrected && button("Undo my change", () => save(null), { variant: "quiet small" });
  const form = html(
    "form",
    { "aria-label": `Correct ${question.label} of round ${question.round}` },
    labelled("Its answer", answer),
    labelled("Sure, in %", confidence),
    labelled("Key", ownKey),
    controlRow(ticked(leftOut, "Leave this question out")),
    controlRow(html("button", { class: "button small primary" }, "Save"), back),
    problem,
  );
  keepFields(form, key);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save({ answer: answer.value, confidence: confidence.value, key: ownKey.value, left_out: leftOut.checked });
  });
  const quote = question.quote ? html("blockquote", { translate: "no" }, question.quote) : hint("Nothing was found under this label. The whole reply is on its round’s page.");
  return html("div", { class: "question" }, html("p", {}, question.question, question.key === null && html("strong", {}, " This town is invented.")), quote, form, hint(HOW));
}

/**
 * @param {HTMLInputElement} box
 * @param {string} words
 */
export function ticked(box, words) {
  return html("label", { class: "ticked" }, box, words);
}
