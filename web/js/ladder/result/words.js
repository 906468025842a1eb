/** What stands beside a result, on the page and in its picture. */

import { counted } from "../../shell/words.js";
import { ROUNDS } from "../sitting.js";

/** @typedef {{tone: "plain" | "good" | "caution" | "adjusted", text: string}} Label */

/**
 * @param {Ladder.Figures} figures
 * @param {boolean} isFromLink
 */
export function labelsOf({ sittings, rounds, tools, adjusted, warnings, unchecked, unsure }, isFromLink) {
  /** @type {(Label | false)[]} */
  const labels = [
    isFromLink && { tone: "caution", text: "Self-reported" },
    { tone: "plain", text: sittings > 1 ? counted(sittings, "sitting") : `${rounds} of ${ROUNDS.length} rounds` },
    { tone: "plain", text: tools ? "With tools" : "Without tools" },
    adjusted && { tone: "adjusted", text: "Adjusted" },
    unsure > 0 && { tone: "caution", text: `${unsure} unread` },
    warnings.length + unchecked.length === 0 && { tone: "good", text: "No critical warning" },
  ];
  return labels.filter((label) => label !== false);
}
