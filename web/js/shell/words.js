/** How dates, counts and names are written. */

import { pageData } from "./page.js";

/** @param {Intl.DateTimeFormatOptions} options */
function format(options) {
  /** @type {Intl.DateTimeFormat | undefined} Slow to make, and most visits need none. */
  let formatter;
  return (/** @type {string | number} */ time) => (formatter ??= new Intl.DateTimeFormat("en-GB", options)).format(new Date(time));
}

export const day = format({ dateStyle: "medium" });
export const shortDay = format({ day: "numeric", month: "short" });
export const clock = format({ timeStyle: "short" });
export const moment = format({ dateStyle: "medium", timeStyle: "short" });

/** @type {Catalogue} */
const { confidence } = pageData("catalogue");
export const INTERVAL = `${100 * confidence}% interval`;

/** @param {number} number A whole one. The first use of a locale is slow, and most results need none. */
export const whole = (number) => (Math.abs(number) < 1000 ? String(number) : number.toLocaleString("en"));

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;
}
