/** Scrolling and focus inside a frame: neither is ever taken from a visitor who is busy with the host. */

import { viewport } from "../viewport.js";
import { STEP, tellHeight } from "./height.js";
import { hasHost, tellHost } from "./host.js";

export function moveWithinFrame() {
  const { focus, reveal } = viewport;
  let inView = true;
  new IntersectionObserver((entries) => (inView = entries.at(-1)?.isIntersecting ?? inView)).observe(document.body);
  // A file dropped from another window brings no focus with it.
  document.addEventListener("drop", () => window.focus());

  viewport.focus = (element) => {
    if (document.hasFocus()) focus(element);
  };
  viewport.reveal = (element, block) => {
    if (inView && document.hasFocus()) (hasHost ? revealThroughHost : reveal)(element, block);
  };
  if (hasHost) viewport.shift = (pixels) => tellHost({ type: "tdb:shift", pixels });

  document.addEventListener("click", followLinkInPage);
}

/** @type {typeof viewport.reveal} */
function revealThroughHost(element, block) {
  // The frame grows first, or there would be nowhere to scroll to.
  tellHeight();
  const box = element.getBoundingClientRect();
  const top = Math.floor((box.top + scrollY) / STEP) * STEP;
  const height = block === "start" ? 0 : Math.ceil((box.bottom + scrollY - top) / STEP) * STEP;
  tellHost({ type: "tdb:reveal", top, height, block });
}

/** @param {MouseEvent} event Left to the browser, each such link would add a step to the host's Back button. */
function followLinkInPage(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  const target = link && document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
  if (!target) return;
  event.preventDefault();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  viewport.reveal(target, "start");
}
