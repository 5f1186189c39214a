// The values of a game of one or two numbers: a row, a grid with figures, or a picture.
import { range } from "../range.js";
import { form, labelled, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";
import { faultShown } from "./editor.js";

/** @import { RuleTable } from "../types.js" */
/** @import { OwnGameState } from "./state.js" */
/** @typedef {RuleTable["cells"][number]} Cell */

/** A grid with larger numbers than this is a picture. */
const LARGEST_WITH_FIGURES = 30;
const PIXELS_PER_CELL = 4;

/**
 * A lost position is dark and a drawn one is gold, whatever the page's colours. A won one is pale, with a hue for
 * its value that neighbouring values do not share.
 * @param {Cell} cell
 */
function colours([outcome, number]) {
  if (outcome === "loss") return { background: "#7a1f0c", color: "#fff" };
  if (outcome === "draw") return { background: "#f2c14e", color: "#2d2018" };
  const hue = (Number(number?.slice(-6) ?? 1) * 37 + 100) % 360;
  return { background: `hsl(${hue} 55% 88%)`, color: "#2d2018" };
}

/** @param {Cell} cell */
const textOf = ([outcome, number]) => number ?? t("own_outcome_letter", { outcome });

/** @param {RuleTable} table @param {number[]} numbers */
const positionAt = ({ game }, ...numbers) => `${game}(${numbers.join(", ")})`;

/** @param {OwnGameState} state @param {RuleTable} table */
const inARow = (state, table) =>
  v(
    "div",
    { class: "values playable" },
    table.cells.map((cell, number) =>
      v(
        "span",
        { style: colours(cell), onclick: () => state.start(positionAt(table, number)) },
        v("small", {}, String(number)),
        " ",
        v("b", {}, textOf(cell)),
      ),
    ),
  );

/** @param {OwnGameState} state @param {RuleTable} table */
function inAGrid(state, table) {
  const side = table.to + 1;
  const rows = range(Math.ceil(table.cells.length / side)).map((row) => {
    const cells = table.cells.slice(row * side, (row + 1) * side).map((cell, column) => {
      const position = positionAt(table, row, column);
      return v(
        "td",
        { style: colours(cell), title: position, onclick: () => state.start(position) },
        textOf(cell),
      );
    });
    return v("tr", {}, v("th", { scope: "row" }, String(row)), cells);
  });
  const columns = range(side).map((column) => v("th", { scope: "col" }, String(column)));
  const grid = v("table", { class: "value-grid playable" }, v("tr", {}, v("td"), columns), rows);
  return v("div", { class: "wide", tabindex: 0 }, grid);
}

/** The table that each canvas shows, since a screen is drawn again at each key. @type {WeakMap<Element, RuleTable>} */
const painted = new WeakMap();

/** @param {OwnGameState} state @param {RuleTable} table */
function asAPicture(state, table) {
  const side = table.to + 1;
  const paint = (/** @type {HTMLCanvasElement} */ canvas) => {
    const pen = canvas.getContext("2d");
    if (!pen || painted.get(canvas) === table) return;
    painted.set(canvas, table);
    pen.clearRect(0, 0, canvas.width, canvas.height);
    table.cells.forEach((cell, index) => {
      pen.fillStyle = colours(cell).background;
      const [left, top] = [index % side, Math.floor(index / side)].map((place) => place * PIXELS_PER_CELL);
      pen.fillRect(left, top, PIXELS_PER_CELL, PIXELS_PER_CELL);
    });
  };
  const under = (/** @type {MouseEvent & { target: HTMLElement }} */ { target, offsetX, offsetY }) =>
    [offsetY / target.clientHeight, offsetX / target.clientWidth].map((share) =>
      Math.max(0, Math.min(Math.floor(share * side), table.to)),
    );
  return v("canvas", {
    class: "value-picture playable",
    width: side * PIXELS_PER_CELL,
    height: side * PIXELS_PER_CELL,
    role: "img",
    "aria-label": t("own_picture", { to: table.to }),
    onpatched: paint,
    onclick: (event) => state.start(positionAt(table, ...under(event))),
    onmousemove(event) {
      const [row, column] = under(event);
      const cell = table.cells[row * side + column];
      event.target.title = cell ? `${positionAt(table, row, column)}: ${textOf(cell)}` : "";
    },
  });
}

/** @param {OwnGameState} state @param {RuleTable} table */
function values(state, table) {
  const { parameters, cells } = table;
  if (table.games.length === 0) return v("p", {}, t("own_no_table"));
  const shows = table.has_margins ? "margins" : cells.some(([, number]) => number) ? "values" : "outcomes";
  const draw = parameters.length === 1 ? inARow : table.to > LARGEST_WITH_FIGURES ? asAPicture : inAGrid;
  return [
    cells.length > 0 && [
      v(
        "p",
        { class: "soft" },
        t("own_legend", { shows }),
        parameters.length === 2 && ` ${t("own_axes", { down: parameters[0], across: parameters[1] })}`,
        table.to < state.draft.to && ` ${t("own_table_cut", { to: table.to })}`,
      ),
      draw(state, table),
    ],
    faultShown(table.fault),
  ];
}

/** @param {OwnGameState} state */
export function tablePanel(state) {
  const { table, typed } = state;
  const games = Object.fromEntries((table?.games ?? []).map((game) => [game, game]));
  const to = v("input", {
    name: "to",
    inputmode: "numeric",
    value: typed.to,
    oninput: (event) => (typed.to = event.target.value),
  });
  return v(
    "section",
    { class: "panel stack", "aria-label": t("own_table") },
    v("h2", {}, t("own_table")),
    form(
      { class: "fields" },
      () => state.run(),
      table &&
        table.games.length > 1 &&
        labelled(
          t("own_game"),
          select(games, table.game, (game) => state.run({ game })),
        ),
      labelled(t("own_to"), to),
      v("div", {}, v("button", { class: "button" }, t("values_work_out"))),
    ),
    table && values(state, table),
  );
}
