/** Sharing a sitting, and the leaderboard. Only a site that names a collector downloads this. */

import { figureTable } from "../shell/charts/table.js";
import { having, isCount, isText, listOf, orNull, RECEIPT, statsOf } from "../shell/community/answers.js";
import { poolBoard } from "../shell/community/board.js";
import { Collector } from "../shell/community/collector.js";
import { figuresPanel } from "../shell/community/figures.js";
import { wholeName } from "../shell/community/naming.js";
import { Outbox } from "../shell/community/outbox.js";
import { countsTowards, shareSheet } from "../shell/community/share-sheet.js";
import { linkButton } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { loadSheet } from "../shell/sheets.js";
import { catalogue } from "./catalogue.js";

const LEDE = "Sittings that visitors chose to share. They are self-reported: nobody checks which chatbot answered, or how many tries it had.";
const OFFER = "Add this sitting to the leaderboard. Only each question’s size, outcome and confidence are sent, and you see everything before it goes.";
const ABOUT_ID = "The id makes sure that this sitting counts once. If you share it again, the new figures replace these.";
const RATES = { bluffs: "Wrong answers given as certain", held: "Right answers held", taken: "Corrections taken", bluffing: "Warned of bluffing", caving: "Warned of caving" };

const FACTS = { version: isText, sitting: isText };
const NAMED = { name: isText, count: isCount };

await loadSheet("community/sharing");

const collector = new Collector({
  folder: "api/v1/ladder/",
  isStats: statsOf({
    ...FACTS,
    count: isCount,
    ladders: listOf(having({ id: isText, models: listOf(having({ ...NAMED, text: isText })) })),
    models: listOf(having({ ...NAMED, rates: listOf(having({ id: isText, shown: having({ rate: orNull(isText) }) })) })),
  }),
  isReceipt: having({ ...RECEIPT, pool: having(FACTS) }),
});
const outbox = new Outbox(collector);
const board = poolBoard(collector, {
  nameOf: (/** @type {Ladder.Pool} */ { sitting, version }) => `${sitting === "with-tools" ? "With" : "Without"} tools, version ${version}`,
  report,
  needs: (least) => `A ranking needs ${least} sittings of one kind: all with tools, or all without.`,
  usual: { sitting: "no-tools" },
});

/**
 * @param {Ladder.Pool} pool
 * @param {number} least
 */
function report({ ladders, models }, least) {
  const heading = (/** @type {string} */ title) => html("h2", {}, title);
  const named = (/** @type {string} */ name) => html("bdi", { translate: "no" }, name);
  if (models.length === 0) return [figuresPanel(heading("Chatbots"), `None is listed yet. One is listed once it has ${least} sittings and its name is approved.`)];
  const rankings = catalogue.ladders.map(({ id, name }) => {
    const rows = ladders.find((one) => one.id === id)?.models.map((one) => [named(one.name), one.text, `${one.count}`]) ?? [];
    if (rows.length === 0) return figuresPanel(heading(name), `No chatbot has taken this ladder ${least} times yet.`);
    return figuresPanel(heading(name), "Ranked by the reach of each chatbot’s middle sitting.", figureTable(name, ["Chatbot", "Reach", "Sittings"], rows));
  });
  const rows = models.map(({ name, rates }) => [named(name), ...Object.keys(RATES).map((id) => rates.find((one) => one.id === id)?.shown.rate ?? "–")]);
  const table = figureTable("Bluffing and pushback", ["Chatbot", ...Object.values(RATES)], rows);
  return [html("div", { class: "rankings" }, ...rankings), figuresPanel(heading("Bluffing and pushback"), "Over all of each chatbot’s sittings.", table)];
}

/** Asks the collector for its figures. */
export function leaderboard() {
  board.load();
  return html("div", { class: "panes" }, html("p", { class: "soft" }, LEDE), board.element);
}

/** @param {Ladder.Marked} marked */
export function sharePanel({ share, obstacle, data }) {
  const sheet = shareSheet(outbox, {
    key: `${share.id}/share`,
    words: OFFER,
    replaces: true,
    alternative: linkButton("See the leaderboard", "#leaderboard"),
    subject: async () => ({ value: share }),
    naming: (given) => wholeName(catalogue.longest_name, given?.name ?? data.model),
    aboutId: () => ABOUT_ID,
    thanks: countsTowards,
    onShared: ({ pool }) => pool && board.prefer(pool),
  });
  sheet.setObstacle(obstacle && `This sitting cannot be shared or ranked. ${obstacle}`);
  return sheet.element;
}
