/** Starts the embedded Ladder. */

import { startFrame } from "../../shell/embed/frame.js";
import { hasHost, tellHost } from "../../shell/embed/host.js";
import { call } from "../../shell/page.js";
import { address } from "../../shell/runs/places.js";
import { keepTyped, typed } from "../../shell/store/typed.js";
import { startApp } from "../app.js";
import { marking } from "../sitting.js";

/** The frame's own address names its host, so the tab keeps the place. */
function keepPlaceInTab() {
  address.read = () => typed("place") ?? "";
  address.follow = (onMove) => {
    address.go = (hash) => {
      keepTyped("place", hash);
      onMove(false);
    };
    onMove(true);
  };
  document.addEventListener("click", (event) => {
    const hash = event.target instanceof Element && event.target.closest("a[href^='#']")?.getAttribute("href");
    if (!hash) return;
    event.preventDefault();
    address.go(hash);
  });
}

startFrame((wanted) => {
  keepPlaceInTab();
  startApp(wanted);
}, "ladder:");

marking.onChange = async (lines, revised) => {
  const outcome = hasHost && (await call("ladder.results.outcome", { lines })).value;
  if (outcome) tellHost({ type: "tdb:result", outcome: { ...outcome, revised } });
};
