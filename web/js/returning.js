/** After a reload the result comes late, when the browser has given up on restoring the view. */

import { viewport } from "./viewport.js";

let hasMoved = false;
for (const type of ["pointerdown", "keydown", "wheel", "input"]) addEventListener(type, () => (hasMoved = true), { capture: true, once: true });

/** @param {() => void} goToResult Called unless the address names a place, or the visitor has begun something else. */
export function returnToPlace(goToResult) {
  if (hasMoved) return;
  const place = document.getElementById(location.hash.slice(1));
  if (place) viewport.reveal(place, "start");
  else goToResult();
}
