/** Sharing an Agency result, and the leaderboard. Only a site that names a collector downloads this. */

import { areMeans, having, isCount, isRate, isText, listOf, orNull, RANKED_MODEL, RECEIPT, statsOf } from "../../shell/community/answers.js";
import { poolBoard } from "../../shell/community/board.js";
import { Collector } from "../../shell/community/collector.js";
import { wholeName } from "../../shell/community/naming.js";
import { Outbox } from "../../shell/community/outbox.js";
import { countsTowards, shareSheet } from "../../shell/community/share-sheet.js";
import { linkButton } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { call } from "../../shell/page.js";
import { loadSheet } from "../../shell/sheets.js";
import { note } from "../../shell/widgets.js";
import { catalogue } from "../catalogue.js";
import { poolName, poolReport } from "./pool-report.js";

const LEDE = "Scores that visitors chose to share. They are self-reported: nobody checks which chatbots responded or judged, or how many tries they had.";
const OFFER = "Add these scores and the judges’ names to the leaderboard. No word of a response or of a judge’s reasons is sent, and you see everything before it goes.";
const ABOUT_ID = "The id makes sure that this run counts once. If you share it again, the new scores replace these.";
const UNLISTED_PANEL = " Its panel is shown only once each judge’s name is approved.";

const POOL_KEY = {
  versions: having({ scenarios: isText, rubric: isText, method: isText }),
  tier: isText,
  method: isText,
  judges: listOf(having({ name: isText, share: orNull(isRate) })),
  reasoning: (/** @type {unknown} */ value) => typeof value === "boolean",
};

await loadSheet("agency/board");

const collector = new Collector({
  folder: "api/v1/agency/",
  isStats: statsOf({ ...POOL_KEY, count: isCount, models: listOf(having({ ...RANKED_MODEL, axes: areMeans })) }),
  isReceipt: having({ ...RECEIPT, pool: orNull(having(POOL_KEY)) }),
});
const outbox = new Outbox(collector);
const board = poolBoard(collector, {
  nameOf: poolName,
  report: poolReport,
  needs: (least) => `A ranking needs ${least} results with the same tier, method and judges, and an approved name for each judge.`,
});

/** Asks the collector for its figures. */
export function leaderboard() {
  board.load();
  return html("div", { class: "board" }, html("p", { class: "board-lede soft" }, LEDE), board.element);
}

/** @param {Line[]} lines */
export async function sharePanel(lines) {
  const answer = await call("agency.board.offer", { lines });
  if (answer.error) return note("caution", answer.error);
  const { model, id, obstacle } = answer.value;
  const sheet = shareSheet(outbox, {
    key: `${id}/share`,
    words: OFFER,
    replaces: true,
    alternative: linkButton("See the leaderboard", "#leaderboard"),
    subject: async () => answer,
    naming: (given) => wholeName(catalogue.longest_name, given?.name ?? model),
    aboutId: () => ABOUT_ID,
    thanks: (receipt) => countsTowards(receipt) + (receipt.pool ? "" : UNLISTED_PANEL),
    onShared: ({ pool }) => pool && board.prefer(pool),
  });
  sheet.setObstacle(obstacle ? `This result cannot be shared or ranked. ${obstacle}` : null);
  return sheet.element;
}
