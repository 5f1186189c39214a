// Small cards that show what a way in, a theme or a topic gives.
import { v } from "../patch.js";
import { urlOf } from "../shelf/drawings.js";

/** @import { Look, SchoolDrawing } from "../types.js" */

/** The middle and the width of each of three faces, in percent of the card. */
const PLACES = [
  [33, 34, 44],
  [73, 45, 38],
  [45, 75, 40],
];

/** @param {string} emoji @returns {Look} */
const picture = (emoji) => ({ kind: "emoji", emoji });
/** @param {string} text @param {number} ink @returns {Look} */
const words = (text, ink) => ({
  kind: "words",
  text,
  ink,
  marks: { is_underlined: false, has_serifs: false },
});
/** @param {SchoolDrawing} drawing @returns {Look} */
const drawn = (drawing) => ({ kind: "drawing", drawing });

export const WAYS = {
  photos: [picture("👧"), picture("👴"), picture("👦")],
  words: [words("sun", 4), picture("🐟"), words("Haus", 1)],
  theme: [picture("🐘"), picture("🦋"), picture("🐢")],
  school: [
    drawn({ of: "clock", hour: 3, minute: 0 }),
    drawn({ of: "pie", top: 3, bottom: 4 }),
    words("7 × 8", 2),
  ],
};

export const TOPICS = {
  times: [words("7 × 8", 1), drawn({ of: "dots", rows: 3, columns: 4 }), words("42", 2)],
  sums: [words("9 + 4", 0), words("17", 1), words("12 − 5", 3)],
  fractions: [
    drawn({ of: "pie", top: 3, bottom: 4 }),
    drawn({ of: "fraction", top: 1, bottom: 2 }),
    words("20%", 2),
  ],
  clock: [
    drawn({ of: "clock", hour: 3, minute: 0 }),
    words("7:30", 2),
    drawn({ of: "clock", hour: 10, minute: 30 }),
  ],
  letters: [picture("🍌"), words("M", 1), drawn({ of: "round_a" })],
};

/** @param {Look[]} looks */
export function exampleCard(looks) {
  const images = looks.map((look, index) => {
    const [url, [x, y, width]] = [urlOf(look, []), PLACES[index]];
    return (
      url &&
      v("img", { key: index, src: url, alt: "", style: { left: `${x}%`, top: `${y}%`, width: `${width}%` } })
    );
  });
  return v("span", { class: "card round example" }, images);
}
