/** A page of runs has a home, with its form and its list, and one view at a time in place of that. */

import { followAddress, go } from "../address.js";
import { goTo, linkButton } from "../controls.js";
import { byId, html } from "../dom.js";
import { turns } from "../page.js";
import { onChange } from "../store/records.js";
import { viewport } from "../viewport.js";
import { note } from "../widgets.js";

/** Where the place is kept. A frame replaces these, since its moves would fill its host's Back button. */
export const address = { read: () => location.hash, go, follow: followAddress };

/**
 * @param {Record<string, (about: string[]) => Promise<HTMLElement>>} views By the first word of the address. A run's is "run".
 * @param {() => Promise<void>} drawHome
 */
export function showPlaces(views, drawHome) {
  const [home, view] = [byId("home", HTMLElement), byId("view", HTMLElement)];
  const beginMove = turns();

  /** @returns {string[] | undefined} The view, then what it is about. Nothing for an anchor inside a view. */
  function currentPlace() {
    const place = (address.read().slice(1) || "start").split(/[/=]/);
    return ["start", "runs", ...Object.keys(views)].includes(place[0] ?? "") ? place : undefined;
  }

  /** @param {string[]} place */
  const viewOf = ([name = "", ...about]) => views[name]?.(about).catch(({ message }) => titled("This cannot be shown", note("critical", { message })));

  // Left as it was, a run would ask again for what another tab has given it, or offer to share older scores.
  onChange(async (isElsewhere) => {
    const place = currentPlace();
    if (!isElsewhere || place?.[0] !== "run") return;
    const isLatest = beginMove();
    const content = await viewOf(place);
    if (content && isLatest()) view.replaceChildren(content);
  });

  address.follow(async (isFirst) => {
    const place = currentPlace() ?? (isFirst && ["start"]);
    if (!place) return;
    const isLatest = beginMove();
    const isHome = place[0] === "start" || place[0] === "runs";
    home.hidden = !isHome;
    view.hidden = isHome;
    view.replaceChildren(html("p", { class: "opening-view soft" }, "Opening…"));
    const content = isHome ? await drawHome() : await viewOf(place);
    if (!isLatest()) return;
    if (content) view.replaceChildren(content);
    if (place[0] === "runs") return goTo(byId("runs-title", HTMLElement), byId("past-runs", HTMLElement));
    if (isFirst) return;
    viewport.focus((isHome ? home : view).querySelector("h1") ?? view);
    if (window === top) scrollTo({ top: 0, behavior: "instant" });
    else viewport.reveal(document.body, "start");
  });
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function titled(title, ...content) {
  const back = linkButton(`Back to ${byId("runs-title", HTMLElement).textContent?.toLowerCase()}`, "#runs");
  return html("div", {}, html("div", { class: "run-head" }, html("h1", { tabindex: -1 }, title), back), ...content);
}
