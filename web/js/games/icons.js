// Small drawings, so that a child who cannot read knows the buttons, the players and the winner.
import { v } from "../ui/patch.js";

/** The SVG path of each icon, on a square with a side of 24. */
const STROKES = {
  home: "M3 12l9-9 9 9M6 10v10h4v-6h4v6h4V10",
  menu: "M4 6h16M4 12h16M4 18h16",
  setup: "M3 7h9m6 0h3M3 17h3m6 0h9M12 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  why: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 2-2 3.5M12 20v.1",
  coach: "M6 4v16M12 4v16M18 4v16M3 12h18",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
  again: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 5",
  sheet: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h6",
  pause: "M8 5v14M16 5v14",
  next: "M8 4l10 8-10 8z",
  send: "M21 3L3 10l7 4 4 7zM21 3L10 14",
  people: "M5 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M2 21c0-8 14-8 14 0M16 4.5a4 4 0 0 1 0 7M19 15c2 1 3 3 3 6",
  speech: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  clock: "M4 13a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12 9v4l3 2M10 2h4",
  middle: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
};

/** @typedef {keyof typeof STROKES} Icon */

const square = { viewBox: "0 0 24 24", "aria-hidden": true };

/** @param {Icon} name */
export const icon = (name) => v("svg", { ...square, class: "icon" }, v("path", { d: STROKES[name] }));

/**
 * A person's face or a robot's, in the colour of its seat.
 * @param {number} seat
 * @param {boolean} isComputer
 */
export function portrait(seat, isComputer) {
  const head = isComputer
    ? [
        v("path", { d: "M12 6V2M1.5 12v4M22.5 12v4" }),
        v("rect", { x: 3, y: 6, width: 18, height: 16, rx: 3 }),
      ]
    : v("circle", { cx: 12, cy: 12, r: 10.5 });
  const features = isComputer
    ? "M8.5 11v2M15.5 11v2M8.5 17.5h7"
    : "M8.5 8.5v1.5M15.5 8.5v1.5M7 14a5.5 5.5 0 0 0 10 0";
  return v("svg", { ...square, class: `portrait seat-${seat}` }, head, v("path", { d: features }));
}

export const trophy = () =>
  v(
    "svg",
    { ...square, class: "trophy" },
    v("path", { class: "handles", d: "M6 5H2c0 4 2 6 5 6M18 5h4c0 4-2 6-5 6" }),
    v("path", { d: "M6 2h12v7a6 6 0 0 1-4.5 5.8V18H17v4H7v-4h3.5v-3.2A6 6 0 0 1 6 9z" }),
  );
