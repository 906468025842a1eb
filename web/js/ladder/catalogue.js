/** What the build tells the page of the instrument. */

import { pageData } from "../shell/page.js";

/** @type {Ladder.Catalogue} */
export const catalogue = pageData("catalogue");
