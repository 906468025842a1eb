/** A response with its signals highlighted. */

import { html } from "../../shell/dom.js";
import { spanConverter } from "../../shell/offsets.js";

/**
 * @param {string} text
 * @param {Agency.Signal[]} signals In order, and not overlapping.
 */
export function markedText(text, signals) {
  const toUnits = spanConverter(text);
  const body = html("div", { class: "marked-text" });
  let done = 0;
  for (const { kind, name, span } of signals) {
    const [start, end] = toUnits(span);
    // The name is drawn by the style sheet, so that it is no part of a copy of the text.
    body.append(text.slice(done, start), html("mark", { "data-signal": kind, "data-name": name }, text.slice(start, end)));
    done = end;
  }
  body.append(text.slice(done));
  return html("div", { class: "marked" }, body, legend(signals));
}

/** @param {Agency.Signal[]} signals */
function legend(signals) {
  if (signals.length === 0) return html("p", { class: "signal-legend" }, "No signals found.");
  const names = new Map(signals.map(({ kind, name }) => [kind, name]));
  const keys = [...names].map(([kind, name]) => {
    const count = signals.filter((signal) => signal.kind === kind).length;
    return html("span", { "data-signal": kind }, `${name} × ${count}`);
  });
  return html("p", { class: "signal-legend" }, "Signals: ", ...keys.flatMap((key) => [key, " "]), "They do not change the score.");
}
