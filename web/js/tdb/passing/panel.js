/** The things to do with a result. "Pass it on" gives a link, a picture, Markdown, JSON or a print, all made on the device. */

import { copyText, setCopyStatus } from "../../shell/clipboard.js";
import { controlRow, textInput } from "../../shell/controls.js";
import { html } from "../../shell/dom.js";
import { asJson, download } from "../../shell/download.js";
import { call } from "../../shell/page.js";
import { savePicture } from "../../shell/picture/sheet.js";
import { keepTyped, typed } from "../../shell/store/typed.js";
import { button } from "../../shell/widgets.js";
import { catalogue } from "../catalogue.js";
import { settingOf } from "../result/words.js";
import { drawPicture } from "./picture.js";

const COPIED = { fragment: "Link copied", scores: "Markdown copied", markdown: "Markdown copied" };

/**
 * @param {Tdb.Scored} scored
 * @param {Tdb.Handlers} handlers
 */
export function actions(scored, { onTestAgain }) {
  const { summary, example, link, source } = scored;
  let { result, time } = scored;
  /** @type {Promise<Answer<Methods["tdb.passing.texts"]>>} Asked for ahead of the click, as some clipboards will not wait for Python. */
  let texts;
  const nameKey = `${source}/name`;
  const nameBox = textInput("passing-name", typed(nameKey)?.name ?? scored.name, { maxlength: catalogue.longest_link_name, placeholder: "The model and its version" });
  const printedName = html("p", { class: "printed-name" });
  const canvas = html("canvas", { role: "img", "aria-label": "The picture: this result’s grade, warnings, radar and points" });
  const status = html("p", { class: "copy-status", role: "status" });
  const byHand = html("textarea", { readonly: true, rows: 3, hidden: true, translate: "no", "aria-label": "Text to copy" });

  function prepare() {
    if (panel.hidden) return;
    const name = nameBox.value.trim();
    texts = call("tdb.passing.texts", { result, summary, name, example: Boolean(example), self_reported: Boolean(link) });
    drawPicture(canvas, result, { ...scored, name, time });
    printedName.textContent = name === scored.name ? "" : name;
    byHand.hidden = true;
    status.replaceChildren();
  }

  /** @param {keyof typeof COPIED} what */
  async function copy(what) {
    byHand.hidden = true;
    status.replaceChildren();
    const { value, error } = await texts;
    if (error) return setCopyStatus(status, "blocked", error.message);
    await copyText(what === "fragment" ? new URL(`./#${value.fragment}`, location.href).href : value[what], status, byHand, COPIED[what]);
  }

  function fileName() {
    const words = ["tdb", summary ? "summary" : "result", result.level !== "standard" && result.level, example && "example", result.adjusted && "adjusted"];
    return words.filter(Boolean).join("-");
  }

  function saveJson() {
    const model = nameBox.value.trim();
    download(`${fileName()}.json`, asJson(summary ?? { ...result, ...(model && { model }), ...(example && { example: true }) }));
  }

  const brief = [
    button("Copy link", () => copy("fragment"), { symbol: "link" }),
    button("Download PNG", () => savePicture(canvas, `${fileName()}.png`, status), { symbol: "picture" }),
  ];
  const full = [
    button("Copy Markdown", () => copy("markdown"), { symbol: "copy" }),
    button("Download JSON", saveJson, { symbol: "download" }),
    button("Print", () => print(), { symbol: "print" }),
  ];
  const scoresAsText = button("Copy scores as Markdown", () => copy("scores"), { symbol: "copy" });
  const groups = summary
    ? [group("Scores only", "This result holds no word of the reply.", ...brief, ...full)]
    : [
        group("Scores only", "These hold no word of the reply. Whoever opens a link sees it marked as self-reported.", ...brief, scoresAsText),
        group("With the reasons", "These quote the reply, so read them before you send them.", ...full),
      ];
  const label = html("label", { for: nameBox.id }, "Name to show ", html("span", {}, "(optional)"));
  const naming = !example && html("div", { class: "passing-name" }, label, nameBox);
  const panel = html("div", { class: "passing", hidden: true }, html("div", { class: "ways" }, naming, ...groups, status, byHand), canvas);
  nameBox.addEventListener("input", () => {
    keepTyped(nameKey, { name: nameBox.value });
    prepare();
  });

  const toggle = button("Pass it on", () => {
    toggle.ariaExpanded = String(!panel.toggleAttribute("hidden"));
    prepare();
  }, { symbol: "share" });
  toggle.ariaExpanded = "false";
  const again = button("Test again", () => onTestAgain(scored), { symbol: "again" });
  again.title = "Makes new questions, with harder ones wherever this result has full marks";
  const row = html(
    "div",
    { class: "result-actions row", role: "group", "aria-label": "Result actions" },
    toggle,
    result.complete && !example && again,
    html("p", { class: "setting" }, settingOf(result)),
  );

  return {
    element: html("div", {}, row, panel, printedName),
    /** @param {Tdb.Result} current */
    draw(current) {
      result = current;
      prepare();
    },
    /** @param {Tdb.Label} saved Gives way to a name that was typed here. */
    label(saved) {
      if (!typed(nameKey)) nameBox.value = saved.model;
      time = saved.time;
      prepare();
    },
  };
}

/**
 * @param {string} title
 * @param {string} about
 * @param {HTMLElement[]} buttons
 */
function group(title, about, ...buttons) {
  return html("fieldset", {}, html("legend", {}, html("strong", {}, title), " ", about), controlRow(...buttons));
}
