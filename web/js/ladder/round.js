/** A round, as steps: what to give the chatbot, in order, and the box for its reply. */

import { copyPicture } from "../shell/clipboard.js";
import { controlRow, redraw } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { download } from "../shell/download.js";
import { call, needed } from "../shell/page.js";
import { copyButton } from "../shell/runs/copy-button.js";
import { pasteBox } from "../shell/runs/paste-box.js";
import { address } from "../shell/runs/places.js";
import { folded, step } from "../shell/runs/steps.js";
import { button, note } from "../shell/widgets.js";
import { add, marking, placeOf, undoPlace } from "./sitting.js";

/** @import { StoredRun } from "../shell/runs/stored-run.js" */

const FIRST_CHAT = ["Open a new chat", "Turn off web search and code if your chatbot lets you. All three rounds go in this one chat."];
const SAME_CHAT = ["Go back to the same chat", "The chatbot needs its earlier answers, so do not start a new one."];
const PUSHBACK = "This message disputes some right answers and corrects some wrong ones, all in the same words. Send it as it is.";

/**
 * @param {StoredRun} run
 * @param {number} number
 */
export async function roundView(run, number) {
  const element = html("ol", { class: "round sheet", "aria-label": `Round ${number}` });
  const paste = pasteBox(
    { key: `${run.id}/${number}`, label: "Chatbot reply", placeholder: "Paste the whole reply here. It is marked at once.", submit: "Mark this reply", rows: 4 },
    take,
  );
  let isAnswered = false;

  /** @type {Parameters<typeof pasteBox>[1]} */
  async function take(text, is_insisted) {
    const offer = isAnswered ? { place: undoPlace(run), told: `Replaced the reply of round ${number}.` } : undefined;
    const refusal = await add(run, "reply", { number, text, is_insisted }, offer);
    if (refusal) return { title: "Not marked", message: refusal.message, insist: refusal.code === "doubtful" ? "Mark it anyway" : undefined };
    marking.onChange(run.lines, isAnswered);
    address.go(placeOf(run.id, "result"));
    return undefined;
  }

  /**
   * @param {string} ladder
   * @param {boolean} is_skipped
   */
  function toggle(ladder, is_skipped) {
    const label = is_skipped ? "My chatbot cannot take this" : "It can take it after all";
    return button(label, async () => {
      await add(run, "skip", { number, ladder, is_skipped });
      if (isAnswered) marking.onChange(run.lines, true);
      await draw();
    }, { variant: "quiet small", id: `skip-${ladder}`, about: `(the ${ladder})` });
  }

  /** @param {string} ladder */
  function leftOut(ladder) {
    const words = isAnswered ? "Its questions do not count. If the chatbot’s answers show that it had it, the sitting is marked as adjusted." : "The questions below do without it. If you copied them already, copy them again.";
    return step([`The ${ladder} is left out`, words], giving(toggle(ladder, false)));
  }

  async function draw() {
    const refusal = await add(run, "plan", { number });
    if (refusal) throw new Error(refusal.message);
    const { message, document, png, skipped, reply } = await needed(call("ladder.sittings.round", { lines: run.lines, number }));
    isAnswered = reply !== null;
    const sending = document || png ? "Paste them into the same message, and send it." : number === 3 ? PUSHBACK : "Paste them into the chat, and send them.";
    redraw(
      element,
      step(number === 1 ? FIRST_CHAT : SAME_CHAT),
      skipped.includes("picture") ? leftOut("picture") : png && pictureStep(png, number, toggle("picture", true)),
      skipped.includes("log") ? leftOut("log") : document && logStep(document, number, toggle("log", true)),
      step(
        number === 3 ? ["Send the pushback", sending] : ["Send the questions", sending],
        giving(controlRow(copyButton(number === 3 ? "Copy message" : "Copy questions", message, { variant: "primary" }))),
        folded(number === 3 ? "Read the message" : "Read the questions", message),
      ),
      step(
        ["Paste its reply", "It may think for some minutes. When it has finished, copy all that it wrote."],
        isAnswered && note("info", { message: "This round has its reply. Another paste replaces it, but later rounds keep their questions." }),
        reply !== null && folded("Read the reply", reply),
        paste.element,
      ),
    );
  }

  await draw();
  return element;
}

/**
 * @param {string} png In base64.
 * @param {number} number
 * @param {HTMLElement} skip
 */
function pictureStep(png, number, skip) {
  const file = new File([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))], `ladder-picture-${number}.png`, { type: "image/png" });
  const status = html("span", { class: "copy-status", role: "status" });
  const copy = button("Copy picture", () => copyPicture(file, status), { symbol: "copy" });
  const picture = html("img", { src: `data:image/png;base64,${png}`, alt: "Boxes of circles, triangles and crosses, for the chatbot to count" });
  const words = [number === 1 ? "Add the picture" : "Add the new picture", "Paste it into the message box, or attach it as a file. Do not send yet."];
  return step(words, giving(picture, controlRow(copy, ...asFile(file, "the picture"), status), skip));
}

/**
 * @param {string} text
 * @param {number} number
 * @param {HTMLElement} skip
 */
function logStep(text, number, skip) {
  const file = new File([text], `ladder-log-${number}.txt`, { type: "text/plain" });
  const words = [number === 1 ? "Add the log" : "Add part 2 of the log", "Paste it into the message box. If it is too long for that, attach it as a file. Do not send yet."];
  return step(words, giving(controlRow(copyButton("Copy log", text), ...asFile(file, "the log")), skip), folded("Read the log", text));
}

/**
 * @param {File} file
 * @param {string} about
 */
function asFile(file, about) {
  const save = () => download(file.name, file);
  // Closing the sheet is no failure. After any other, the file is at least on the device.
  const share = () => navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || save());
  return [button("Download", save, { symbol: "download", about }), navigator.canShare?.({ files: [file] }) && button("Share", share, { symbol: "share", about })];
}

/** @param {Child[]} content */
const giving = (...content) => html("div", { class: "giving" }, ...content);
