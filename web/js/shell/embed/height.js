/** Tells the host how tall the frame must be. */

import { tellHost } from "./host.js";

/** Heights and places are told in coarse steps, since exact ones would measure the quoted reply. */
export const STEP = 32;
/** The host's scrollbar may come and go with the height, and change the width. This ends that cycle. */
const SLACK = 8;

let told = 0;

export function tellHeight() {
  // The body's height never depends on the frame's, so a resize cannot feed itself.
  const needed = document.body.getBoundingClientRect().height;
  const fits = needed <= told && needed > told - STEP - SLACK;
  if (fits || innerWidth === 0) return;
  told = Math.ceil(needed / STEP) * STEP;
  tellHost({ type: "tdb:height", height: told });
}

export function keepFitted() {
  new ResizeObserver(tellHeight).observe(document.body);
  // A browser holds the observer back while the frame is out of view.
  tellHeight();
}
