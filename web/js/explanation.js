// Drawing the parts of an explanation.
import { h, range } from "./dom.js";
import { hand, playingCard, suitOf } from "./playing-card.js";
import { say, sentences, t } from "./words/say.js";

/** @import { Cell, Part, ShownHand, Table } from "./types.js" */

/** The figures that fit beside their labels on a phone. */
const MOST_COLUMNS = 10;

/** @param {"td" | "th"} tag @param {Cell[]} cells */
const row = (tag, cells) =>
  h(
    "tr",
    {},
    cells.map(({ value, is_figure, mark }) => {
      const text = say(value);
      return h(text ? tag : "td", { class: `${is_figure ? "figure" : "label"} ${mark ?? ""}` }, text);
    }),
  );

/** One that is wider than the screen scrolls by itself. @param {Table} table */
const table = ({ head, rows, foot, is_tight }) =>
  h(
    "div",
    { class: "wide", tabindex: 0 },
    h(
      "table",
      { class: is_tight ? "figures tight" : "figures" },
      head.length > 0 && h("thead", {}, row("th", head)),
      h(
        "tbody",
        {},
        rows.map((cells) => row("td", cells)),
      ),
      foot.length > 0 && h("tfoot", {}, row("td", foot)),
    ),
  );

/** Long rows of figures with a label each are cut into stretches, which wrap. @param {Table} whole */
function stretchesOf(whole) {
  const columns = (whole.rows[0]?.length ?? 0) - 1;
  if (whole.head.length > 0 || whole.foot.length > 0 || columns <= MOST_COLUMNS) return table(whole);
  const stretches = range(Math.ceil(columns / MOST_COLUMNS)).map((index) => {
    const first = index * MOST_COLUMNS;
    const rows = whole.rows.map(([label, ...cells]) => [label, ...cells.slice(first, first + MOST_COLUMNS)]);
    return table({ ...whole, rows });
  });
  return h("div", { class: "stretches" }, stretches);
}

/** @param {string[]} columns @param {boolean[][]} rows */
function board(columns, rows) {
  const note = (/** @type {string} */ text) => h("span", { "aria-hidden": true }, text);
  const cells = rows.flatMap((coins, index) => [
    note(String(index + 1)),
    ...coins.map((hasCoin, column) => {
      const label = t("tactix_cell", { cell: `${columns[column]}${index + 1}`, coin: hasCoin });
      return h("span", { class: hasCoin ? "coin" : "hole", role: "img", "aria-label": label });
    }),
  ]);
  const grid = h(
    "div",
    { class: "grid", style: { "--columns": columns.length } },
    ["", ...columns].map(note),
    cells,
  );
  return h("div", { class: "felt shown" }, grid);
}

/** @param {ShownHand} shown */
function heldCards({ title, suits, points }) {
  const cards = suits.flatMap(([sign, ranks]) =>
    ranks.flatMap((rank, column) => (rank ? [{ rank, suit: suitOf(sign), column, lit: false }] : [])),
  );
  return h("div", { class: "stack" }, h("p", {}, h("b", {}, say(title))), hand(cards), table(points));
}

/** @param {Part} part */
function drawn(part) {
  switch (part.kind) {
    case "paragraph":
      return h("p", {}, say(part.message));
    case "table":
      return stretchesOf(part);
    case "board":
      return board(part.columns, part.rows);
    case "cards": {
      const cards = part.cards.map(({ rank, suit }) => playingCard({ rank, suit: suitOf(suit) }));
      return h("div", { class: "felt shown" }, h("div", { class: "card-row" }, cards));
    }
    case "hands":
      return h("div", { class: "hands" }, part.hands.map(heldCards));
    case "play": {
      const steps = part.steps.map(({ player, described, remarks }) =>
        h("li", {}, say(sentences(t("turn_moved", { name: player, described }), ...remarks))),
      );
      return h("ol", { class: "line-of-play" }, steps);
    }
    case "replies": {
      const replies = part.replies.map(({ move, answer }) => h("li", {}, `${move} → ${say(answer)}`));
      return h("ul", { class: "replies" }, replies);
    }
    case "lines":
      return h("pre", { class: "wide", tabindex: 0 }, part.lines.join("\n"));
  }
}

/** @param {Part[]} parts */
export const explanation = (parts) => parts.map(drawn);
