/** Joins the steps, the scorer and the result. */

import { followAddress } from "../shell/address.js";
import { byId } from "../shell/dom.js";
import { watchForFiles } from "../shell/files.js";
import { call, startPage, whenReady } from "../shell/page.js";
import { loadSheet } from "../shell/sheets.js";
import { setBusy } from "../shell/status.js";
import { keep, kept } from "../shell/store/tab.js";
import { viewport } from "../shell/viewport.js";
import { button } from "../shell/widgets.js";
import { setUpForms } from "./forms.js";
import { setUpIntake } from "./intake.js";
import { dropLinkFromAddress, linkInAddress } from "./link.js";
import { ReplyBox } from "./reply-box.js";
import { drawReplies, withdrawReplies } from "./reply-choices.js";
import { beginRequest, cancelRequest, clearRefusal, hasRequested, refuse } from "./requests.js";
import { returnToPlace } from "./returning.js";

/**
 * @param {object} options
 * @param {Promise<typeof import("./result/view.js")>} options.later The code of the result.
 * @param {Promise<Tdb.Panels>} options.panels What goes under the grade.
 * @param {Promise<void>} [options.wanted] Python is not loaded before this settles.
 * @param {(text: string) => Promise<boolean>} [options.openOther] Is offered what is no reply, and says whether it took it.
 */
export function startApp({ later, panels, wanted, openOther }) {
  /** @type {import("./result/view.js").ResultView | undefined} There by the time that Python is ready. */
  let view;
  /** @type {Tdb.Source | undefined} That of the result on the page. */
  let shown;

  const forms = setUpForms();
  const box = new ReplyBox({ onSubmit: (addition) => scoreBox(addition), onEdit: noteEdit, onPutBack: putBack });
  const { unpack, chooseReply, scoreBox, openFile, addRest } = setUpIntake(box, score, openOther);

  /** The result's code and styles are fetched while Python loads, so that the prompt does not wait for them. */
  async function loadView() {
    const sheets = loadSheet("result");
    const [module, underGrade] = await Promise.all([later, panels, sheets]);
    view = new module.ResultView(underGrade, {
      onStartAfresh: startAfresh,
      onRescore: () => scoreBox(),
      onReturn: () => box.focus(),
      onLeave: leaveOpened,
      onRest: (rest) => addRest(rest, "The second piece"),
      onWhole: (whole) => shown && score({ ...shown, whole }),
      onTestAgain: testAgain,
      onResult: forms.noteResult,
    });
  }

  /** @param {Tdb.Source} source */
  async function score(source) {
    const { read, place, name, example, whole, restoredBy } = source;
    const isLatest = beginRequest(!restoredBy);
    const given = await read();
    if (!isLatest()) return;
    // A text box turns every line ending into "\n", and the result's spans must fit what it holds.
    const text = given.replace(/\r\n?/g, "\n");
    const known = source.known ?? (given === box.text ? box.known : undefined);
    const form = example ? "standard" : (source.form ?? forms.expectedCode());
    const answer = await call("tdb.results.score", { text, form, known, whole });
    const isOtherForm = answer.error?.code === "wrong-form";
    const remedy = isOtherForm ? await forms.remedy(text, () => score({ ...source, form: undefined, restoredBy: undefined })) : undefined;
    if (!isLatest()) return;

    if (!answer.error) {
      place?.(text);
      const result = answer.value;
      const time = example ? undefined : (kept("scoring")?.time ?? new Date().toISOString());
      keep(example ? { opened: { example } } : { opened: null, scoring: { time, whole, form: result.form } });
      shown = { read: () => text, example, known, form: result.form };
      return draw({ result, text, example, time, restoredBy, source: example ?? "box" }, isLatest);
    }
    if (!name) view?.clear();
    const { code } = answer.error;
    if (code === "several-replies" || code === "not-a-reply") return unpack(text, name);
    const asWhole = code === "unrelated" && !name ? button("That is the whole reply", () => score({ ...source, whole: true, restoredBy: undefined })) : undefined;
    refuse(answer.error, name, remedy ?? asWhole);
  }

  /**
   * @param {Tdb.Scored} scored
   * @param {() => boolean} isLatest
   */
  async function draw(scored, isLatest) {
    const drawIt = await view?.prepare(scored);
    if (!isLatest()) return false;
    setBusy(false);
    drawIt?.();
    view?.compareWith(box.text);
    if (scored.restoredBy) returnToPlace(() => view?.goToResult());
    else view?.goToResult();
    return true;
  }

  /** @param {Tdb.Scored["restoredBy"]} restoredBy Draws what the tab holds. */
  function restore(restoredBy) {
    drawReplies(chooseReply);
    const { example, link, stored } = kept("opened") ?? {};
    const scoring = kept("scoring");
    if (stored) show(stored, { example, link, restoredBy });
    else if (example) score({ read: () => exampleText(example), example, restoredBy });
    // With no form, the reload came before the result did.
    else if (scoring) scoreKept(scoring.form ? restoredBy : undefined);
  }

  /** @param {Tdb.Scored["restoredBy"]} [restoredBy] */
  function scoreKept(restoredBy) {
    const { form, whole } = kept("scoring") ?? {};
    score({ read: () => whenReady().then(() => box.text), form, whole, restoredBy });
  }

  function putBack() {
    dropResult();
    restore("undo");
  }

  /**
   * Draws a result that was scored earlier. The box keeps its text.
   * @param {Tdb.Stored} stored
   * @param {Pick<Tdb.Scored, "link" | "example" | "restoredBy">} [origin]
   * @returns {Promise<boolean>} False if it was refused, which the page then says, or overtaken by a later result.
   */
  async function show(stored, { restoredBy, ...origin } = {}) {
    const { result, summary, text = "", ...about } = stored;
    const isLatest = beginRequest(!restoredBy);
    const answer = await call("tdb.results.reopen", result ? { result } : { summary });
    if (!isLatest()) return false;
    if (answer.error) {
      refuse({ ...answer.error, code: "bad-result" });
      return false;
    }
    keep({ opened: { stored, ...origin } });
    return draw({ ...about, ...answer.value, ...origin, text, restoredBy, stored: true, source: origin.link ?? `stored ${about.id}` }, isLatest);
  }

  async function openLink() {
    const link = linkInAddress();
    // Back from a card's anchor, its result is still there.
    if (!link || link === view?.link) return;
    const isLatest = beginRequest();
    const answer = await call("tdb.passing.open", { fragment: link });
    if (!isLatest()) return;
    if (!answer.error) {
      const { summary, name, example } = answer.value;
      return show({ summary, name }, { link, example: example ? "built-in" : undefined });
    }
    // Whatever grade stayed on the page would pass for the link's.
    view?.clear();
    keep({ opened: null });
    refuse(answer.error);
  }

  /** @param {Tdb.Scored} scored */
  async function testAgain({ stored }) {
    if (!stored) box.clear();
    dropResult();
    keep({ opened: null });
    viewport.reveal(byId("steps", HTMLElement), "start");
    await forms.drawAdaptive();
    viewport.focus(byId("copy", HTMLElement));
    viewport.reveal(byId("copy", HTMLElement), "nearest");
  }

  function noteEdit() {
    clearRefusal();
    view?.compareWith(box.text);
  }

  function dropResult() {
    cancelRequest();
    dropLinkFromAddress();
    view?.clear();
  }

  function leaveOpened() {
    dropResult();
    keep({ opened: null });
    if (kept("scoring")) scoreKept();
    else box.focus();
  }

  function startAfresh() {
    box.clear();
    withdrawReplies();
    dropResult();
    forms.reset();
    box.focus();
    viewport.reveal(byId("steps", HTMLElement), "nearest");
  }

  byId("score", HTMLButtonElement).addEventListener("click", () => scoreBox());
  byId("clear", HTMLButtonElement).addEventListener("click", startAfresh);
  watchForFiles((files, droppedOn) => openFile(files, droppedOn instanceof Element && droppedOn.id === "rest"));
  // An example never enters the box, so it cannot overwrite a draft.
  for (const trigger of document.querySelectorAll("[data-example]")) {
    const example = trigger.getAttribute("data-example") ?? "";
    const text = exampleText(example);
    trigger.addEventListener("click", () => score({ read: () => text, example }));
  }

  followAddress((isFirst) => (isFirst && !linkInAddress() ? restore("reload") : openLink()));
  startPage(loadView(), { wanted, afterRetry: byId("score", HTMLElement) });
  // A first run is several times slower than the rest. Spend it while the visitor is still at the chatbot.
  whenReady().then(() => (hasRequested ? undefined : call("tdb.results.score", { text: exampleText("weak") })));
  return show;
}

/** @param {string} name */
function exampleText(name) {
  return byId(`example-${name}`, HTMLTemplateElement).content.textContent ?? "";
}
