/** The report sheet: the grade, the probes at a glance, and which of them are changed or in doubt. */

import { html } from "../../shell/dom.js";
import { button } from "../../shell/widgets.js";
import { counted } from "../../shell/words.js";
import { catalogue } from "../catalogue.js";
import { badge, gradeInWords, probeLink, stateOf } from "./marks.js";
import { strip } from "./strip.js";
import { summary } from "./summary.js";

/**
 * @param {Tdb.Scored} scored
 * @param {{lapsed: string[]}} adjustments
 * @param {() => void} onUndoAll
 * @returns {Tdb.Part}
 */
export function report(scored, adjustments, onUndoAll) {
  const body = html("div");
  return {
    element: html("div", { class: "report sheet" }, body),
    draw(result) {
      /** @param {string} state */
      const ids = (state) => result.probes.filter((probe) => stateOf(probe, result) === state).map(({ id }) => id);
      const [changed, settled, doubted] = [ids("adjusted"), result.settled, Object.keys(result.doubts)];
      const unsure = ids("unsure").filter((id) => !doubted.includes(id));
      body.replaceChildren(summary(result, scored));
      if (doubted[0]) {
        const words = ["The scorer is unsure how to read ", ...links(doubted), "."];
        const action = !scored.summary && probeLink(doubted[0], { class: "button small primary" }, `Answer ${counted(doubted.length, "question")}`);
        body.append(remark("doubts", "unsure", words, action));
      }
      if (!scored.summary && changed.length + settled.length > 0) {
        const words = [...done("changed", changed), ...done("settled", settled), `The scorer gave ${gradeInWords(scored.result)}.`];
        body.append(remark("adjusted", changed.length > 0 ? "adjusted" : "settled", words, button("Undo all", onUndoAll)));
      }
      if (adjustments.lapsed.length > 0) {
        const words = ["Your change to ", ...links(adjustments.lapsed), " no longer applies, as the answer is different now. It comes back if the answer does."];
        body.append(remark("lapsed", "adjusted", words));
      }
      body.append(strip(result));
      if (result.points >= catalogue.near_the_top) body.append(invitation());
      if (unsure.length > 0) {
        const words = ["The scorer is unsure of ", ...links(unsure), ". Read what the chatbot wrote, and change any diagnosis that is wrong."];
        body.append(remark("unsure", "unsure", words));
      }
    },
  };
}

function invitation() {
  const action = html("a", { class: "button small", href: "ladder.html", target: window !== top && "_blank" }, "Try the Ladder");
  return html("div", { class: "remark remark-onward" }, html("p", {}, "The best chatbots all score about this well. To find where this one breaks, give it questions that grow."), action);
}

/**
 * @param {string} kind
 * @param {Parameters<typeof badge>[0]} state
 * @param {Child[]} words
 * @param {Child} [action]
 */
function remark(kind, state, words, action) {
  return html("div", { class: `remark remark-${kind}` }, badge(state), html("p", {}, ...words), action);
}

/**
 * @param {string} verb
 * @param {string[]} ids
 */
function done(verb, ids) {
  return ids.length > 0 ? [`You ${verb} `, ...links(ids), ". "] : [];
}

/** @param {string[]} ids */
function links(ids) {
  return new Intl.ListFormat("en-GB").formatToParts(ids).map(({ type, value }) => (type === "element" ? probeLink(value, {}, value) : value));
}
