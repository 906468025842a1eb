/** The ranking as a picture. It holds no word of a reply or of a question. */

import { COLOURS } from "../../shell/picture/brush.js";
import { footer, LEFT, RIGHT, sheet, TONES } from "../../shell/picture/sheet.js";
import { INTERVAL } from "../../shell/words.js";

const [TOP, ROOM, WIDEST_PITCH] = [186, 360, 84];
const [FIGURES, BARS] = [560, 760];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Lineup.Table} table
 */
export function drawPicture(canvas, { title, advice, models, sections }) {
  const brush = sheet(canvas, title);
  if (!brush) return;
  brush.write(advice.headline, LEFT, 160, { size: advice.headline.length > 60 ? 22 : 28, weight: 700, serif: true, colour: COLOURS.blue }, RIGHT - LEFT);
  const pitch = Math.min(WIDEST_PITCH, ROOM / models.length);
  const size = Math.min(26, pitch * 0.46);
  const xOf = (/** @type {number} */ share) => BARS + share * (RIGHT - BARS);
  const isUnsure = (/** @type {number} */ place) => sections[0].rows.some(({ cells }) => cells[place].text.endsWith("?"));

  models.forEach(({ name, rank, headline, share, interval, warnings }, place) => {
    const top = TOP + place * pitch;
    const middle = top + pitch / 2 - (warnings.length ? size * 0.4 : 0);
    const base = middle + size * 0.35;
    brush.shape(`M${LEFT} ${top}H${RIGHT}`, { stroke: COLOURS.rule, width: 1 });
    brush.write(String(rank), LEFT, base, { size, weight: 700, colour: COLOURS.soft });
    brush.write(name, LEFT + 40, base, { size: name.length > 24 ? Math.min(size, 14) : size, weight: 700 }, FIGURES - LEFT - 56);
    if (warnings.length) brush.write(`Critical: ${warnings.join("; ")}`, LEFT + 40, base + size * 0.9, { size: Math.max(12, size * 0.65), weight: 600, colour: TONES.zero[0] }, RIGHT - LEFT - 40);
    if (share === null) return void brush.write(headline, FIGURES, base, { size: Math.min(size, 17) }, RIGHT - FIGURES);
    brush.write(`${headline}${isUnsure(place) ? " ?" : ""}`, FIGURES, base, { size }, BARS - FIGURES - 16);
    brush.box([BARS, middle - 3, RIGHT - BARS, 6], 3, { fill: COLOURS.rule });
    if (interval) brush.box([xOf(interval[0]), middle - 9, Math.max(4, xOf(interval[1]) - xOf(interval[0])), 18], 9, { fill: `${COLOURS.blue}44` });
    brush.dot(xOf(share), middle, 9, { fill: COLOURS.blue, stroke: COLOURS.paper });
  });
  const keys = [models.some(({ interval }) => interval) && `A band is the ${INTERVAL}.`, models.some((_, place) => isUnsure(place)) && "“?” marks a figure with unsure answers."];
  footer(brush, keys.filter(Boolean).join(" "), "Self-reported");
}
