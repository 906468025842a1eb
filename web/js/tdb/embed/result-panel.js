/** Under the grade: tells the host of each result, and keeps the cards folded until they are wanted. */

import { html } from "../../shell/dom.js";
import { call } from "../../shell/page.js";
import { button } from "../../shell/widgets.js";
import { hasHost, tellHost } from "../../shell/embed/host.js";

/** @returns {Tdb.Panels} */
export function resultPanel() {
  /** Outlives a result, so that adding to a reply does not fold what the visitor was reading. */
  let unfolded = false;
  const toggle = button("", () => setUnfolded(!unfolded), { variant: "" });

  /** @param {boolean} open */
  function setUnfolded(open) {
    unfolded = open;
    toggle.ariaExpanded = String(open);
    toggle.textContent = open ? "Hide the reasons" : "Show the reason for every point";
  }

  setUnfolded(false);
  // In the capture phase, so that a card is there by the time that its link is followed.
  document.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("a[href^='#probe-']") && setUnfolded(true),
    { capture: true },
  );

  return async ({ example, summary, restoredBy }) => {
    let draws = 0;
    /** @param {Tdb.Result} result */
    async function draw(result) {
      const revised = draws++ > 0;
      // The host heard of it before the reload, and may be counting.
      if (!revised && restoredBy === "reload") return;
      // An example is no chatbot's result.
      if (example || !hasHost) return;
      const { value: outcome } = await call("tdb.results.outcome", { result });
      if (outcome) tellHost({ type: "tdb:result", outcome: { ...outcome, revised } });
    }
    return () => (summary ? [] : [{ element: html("p", { class: "fold" }, toggle), draw }]);
  };
}
