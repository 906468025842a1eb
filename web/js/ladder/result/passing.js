/** "Pass it on": a link, a picture, Markdown, JSON or a print, all made on the device. */

import { copyText } from "../../shell/clipboard.js";
import { controlRow, hint } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { asJson, download } from "../../shell/download.js";
import { savePicture } from "../../shell/picture/sheet.js";
import { button } from "../../shell/widgets.js";
import { drawPicture } from "./picture.js";

/**
 * @param {Ladder.Shown} shown
 * @param {import("./words.js").Label[]} labels
 */
export function passing({ data, markdown, fragment }, labels) {
  const canvas = html("canvas", { role: "img", "aria-label": "The picture: this result’s reach on each ladder, its bluffing and its pushback" });
  const status = html("p", { class: "copy-status", role: "status" });
  const byHand = html("textarea", { readonly: true, rows: 3, hidden: true, translate: "no", "aria-label": "Text to copy" });
  const brief = controlRow(
    fragment && button("Copy link", () => copyText(new URL(`ladder.html#${fragment}`, location.href).href, status, byHand, "Link copied"), { symbol: "link" }),
    button("Download PNG", () => savePicture(canvas, "ladder-result.png", status), { symbol: "picture" }),
    button("Copy Markdown", () => copyText(markdown, status, byHand, "Markdown copied"), { symbol: "copy" }),
  );
  const full = controlRow(button("Download JSON", () => download("ladder-result.json", asJson(data)), { symbol: "download" }), button("Print", () => print(), { symbol: "print" }));
  const quoting = "questions" in data && hint("These two hold the chatbot’s answers.");
  const ways = html("div", { class: "panes" }, hint("These hold no word of a reply."), brief, quoting, full, status, byHand);
  const panel = html("div", { class: "passing", hidden: true }, ways, canvas);
  const toggle = button("Pass it on", () => {
    toggle.ariaExpanded = String(!panel.toggleAttribute("hidden"));
    drawPicture(canvas, data, labels);
  }, { symbol: "share" });
  toggle.ariaExpanded = "false";
  return html("div", {}, html("div", { class: "result-actions row" }, toggle), panel);
}
