// Drawing the parts of an explanation.
import { cellOf, pictureOf } from "./piece.js";
import { hand, playingCard, suitOf } from "./playing-card.js";
import { range } from "./range.js";
import { v } from "./ui/patch.js";
import { say, sentences, t } from "./words/say.js";

/** @import { Cell, Grid, Part, ShownHand, Table } from "./types.js" */

/** The most columns of figures that fit beside their labels on a phone. */
const MOST_COLUMNS = 10;

/** @param {"td" | "th"} tag @param {Cell[]} cells */
const row = (tag, cells) =>
  v(
    "tr",
    {},
    cells.map(({ value, is_figure, mark }) => {
      const text = say(value);
      return v(text ? tag : "td", { class: `${is_figure ? "figure" : "label"} ${mark ?? ""}` }, text);
    }),
  );

/** A table, which scrolls by itself if it is wider than the screen. @param {Table} table */
const table = ({ head, rows, foot, is_tight }) =>
  v(
    "div",
    { class: "wide", tabindex: 0 },
    v(
      "table",
      { class: is_tight ? "figures tight" : "figures" },
      head.length > 0 && v("thead", {}, row("th", head)),
      v(
        "tbody",
        {},
        rows.map((cells) => row("td", cells)),
      ),
      foot.length > 0 && v("tfoot", {}, row("td", foot)),
    ),
  );

/**
 * Draws a table. One that is only long rows of figures, with a label each, is cut into narrower tables, which
 * wrap.
 * @param {Table} whole
 */
function splitTable(whole) {
  const columns = (whole.rows[0]?.length ?? 0) - 1;
  if (whole.head.length > 0 || whole.foot.length > 0 || columns <= MOST_COLUMNS) return table(whole);
  const stretches = range(Math.ceil(columns / MOST_COLUMNS)).map((index) => {
    const first = index * MOST_COLUMNS;
    const rows = whole.rows.map(([label, ...cells]) => [label, ...cells.slice(first, first + MOST_COLUMNS)]);
    return table({ ...whole, rows });
  });
  return v("div", { class: "stretches" }, stretches);
}

/** @param {Grid} shown */
function board(shown) {
  const { columns, rows } = shown;
  const note = (/** @type {string} */ text) => v("span", { "aria-hidden": true }, text);
  const cells = rows.map((pieces, row) => [
    note(String(row + 1)),
    pieces.map((_, column) => {
      const { piece, hasPiece, label } = cellOf(shown, row, column);
      return v(
        "span",
        { class: hasPiece ? "filled" : "hole", role: "img", "aria-label": label },
        hasPiece && pictureOf(piece),
      );
    }),
  ]);
  const grid = v(
    "div",
    { class: "grid", style: { "--columns": columns.length } },
    ["", ...columns].map(note),
    cells,
  );
  return v("div", { class: "felt shown" }, grid);
}

/** @param {ShownHand} shown */
function heldCards({ title, suits, points }) {
  const cards = suits.flatMap(([sign, ranks]) =>
    ranks.flatMap((rank, column) => (rank ? [{ rank, suit: suitOf(sign), column, lit: false }] : [])),
  );
  return v("div", { class: "stack" }, v("p", {}, v("b", {}, say(title))), hand(cards), table(points));
}

/** @param {Part} part */
function drawn(part) {
  switch (part.kind) {
    case "paragraph":
      return v("p", {}, say(part.message));
    case "table":
      return splitTable(part);
    case "board":
      return board(part);
    case "heaps":
      return v("p", {}, part.heaps.join(" "));
    case "formula":
      return v("p", {}, v("code", {}, part.text));
    case "cards": {
      const cards = part.cards.map(({ rank, suit }) => playingCard({ rank, suit: suitOf(suit) }));
      return v("div", { class: "felt shown" }, v("div", { class: "card-row" }, cards));
    }
    case "hands":
      return v("div", { class: "hands" }, part.hands.map(heldCards));
    case "play": {
      const steps = part.steps.map(({ player, described, remarks }) =>
        v("li", {}, say(sentences(t("turn_moved", { name: player, described }), ...remarks))),
      );
      return v("ol", { class: "line-of-play" }, steps);
    }
    case "replies": {
      const replies = part.replies.map(({ move, answer }) => v("li", {}, `${move} → ${say(answer)}`));
      return v("ul", { class: "replies" }, replies);
    }
    case "lines":
      return v("pre", { class: "wide", tabindex: 0 }, part.lines.join("\n"));
  }
}

/** @param {Part[]} parts */
export const explanation = (parts) => parts.map(drawn);
