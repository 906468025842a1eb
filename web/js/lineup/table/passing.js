/** The ways in which the table leaves the page. Only those that say so hold a reply's words. */

import { copyText, setCopyStatus } from "../../shell/clipboard.js";
import { controlRow } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { download } from "../../shell/download.js";
import { call } from "../../shell/page.js";
import { savePicture } from "../../shell/picture/sheet.js";
import { button } from "../../shell/widgets.js";
import { drawPicture } from "./picture.js";

const FRAME = { around: 420, row: 36, most: 1400 };

/**
 * @param {import("../../shell/runs/stored-run.js").StoredRun} run
 * @param {Lineup.Shown} shown
 */
export function passing(run, { table, fragment, worded_fragment, markdown }) {
  const canvas = html("canvas", { role: "img", "aria-label": "The picture: the recommendation, and each chatbot’s rank and figure" });
  const status = html("p", { class: "copy-status", role: "status" });
  const byHand = html("textarea", { readonly: true, rows: 3, hidden: true, translate: "no", "aria-label": "Text to copy" });
  const worded = html("input", { type: "checkbox" });
  const hasQuestions = table.sections.some(({ rows }) => rows.some(({ wording }) => wording));
  const mine = [hasQuestions && "questions", Object.keys(table.system_prompts).length > 0 && "system prompts"].filter(Boolean);
  const isPrivate = mine.length > 0;
  const link = () => new URL(`table.html#${worded.checked ? worded_fragment : fragment}`, location.href).href;
  const height = Math.min(FRAME.most, FRAME.around + FRAME.row * table.sections.flatMap(({ rows }) => rows).length);
  const snippet = () => `<iframe src="${link().replaceAll("&", "&amp;")}" title="Chatbots side by side" width="100%" height="${height}" loading="lazy" style="border: 0"></iframe>`;

  /**
   * @param {string} label
   * @param {"html" | "csv"} kind
   */
  function file(label, kind, with_answers = false) {
    return button(label, async () => {
      const { value, error } = await call("lineup.tables.file", { lines: run.lines, kind, with_answers });
      if (error) setCopyStatus(status, "blocked", error.message);
      else download(`chatbots-compared${with_answers ? "-with-answers" : ""}.${kind}`, value, `text/${kind}`);
    }, { symbol: "download" });
  }

  const ways = html(
    "div",
    {},
    group(
      "For anyone",
      "These hold the table alone, with no word of a reply.",
      controlRow(
        button("Copy link", () => copyText(link(), status, byHand, "Link copied"), { symbol: "link" }),
        button("Copy embed code", () => copyText(snippet(), status, byHand, "Embed code copied"), { symbol: "copy" }),
        button("Download PNG", () => savePicture(canvas, "chatbots-compared.png", status), { symbol: "picture" }),
      ),
      isPrivate && html("label", { class: "worded" }, worded, `Put the wording of my ${mine.join(" and ")} in the link and the embed`),
    ),
    group(
      "As a document",
      `These hold no word of a reply${isPrivate ? `, but do hold your ${mine.join(" and ")}` : ""}.`,
      controlRow(file("Download HTML", "html"), file("Download CSV", "csv"), button("Copy Markdown", () => copyText(markdown, status, byHand, "Markdown copied"), { symbol: "copy" })),
    ),
    group("With the answers", "These hold the chatbots’ words.", controlRow(file("HTML with answers", "html", true), file("CSV with answers", "csv", true))),
    status,
    byHand,
  );
  const panel = html("div", { class: "passing", hidden: true }, ways, canvas);
  const toggle = button("Pass it on", () => {
    toggle.ariaExpanded = String(!panel.toggleAttribute("hidden"));
    drawPicture(canvas, table);
  }, { symbol: "share" });
  toggle.ariaExpanded = "false";
  const actions = controlRow(button("Print", () => print(), { symbol: "print" }), toggle, html("p", { class: "hint" }, "Choose a cell further down to see the answers."));
  return html("div", { class: "leaving" }, actions, panel);
}

/**
 * @param {string} title
 * @param {string} holds
 * @param {Child[]} ways
 */
const group = (title, holds, ...ways) => html("fieldset", {}, html("legend", {}, html("strong", {}, title), " ", holds), ...ways);
