import { field, fill, h, numbers, range, roving, select, tick } from "../dom.js";
import { playTurns } from "../turns.js";
import { message, say, sentences, t } from "../words/say.js";

/** @import { GameStart } from "../types.js" */
/** @import { Kept, Settings, Table } from "../turns.js" */
/** @import { Child } from "../dom.js" */

/** More coins than this need a table. */
const MOST_SOLVED = 30;
const SIDES = numbers([1, 2, 3, 4, 5, 6, 7, 8]);

/** @param {number} column */
const letters = (column) =>
  (column < 26 ? "" : String.fromCharCode(96 + Math.floor(column / 26))) +
  String.fromCharCode(97 + (column % 26));

/** @param {string} label @param {string[]} rows @param {(name: string, hasCoin: boolean, row: number, column: number) => Child} cell */
function grid(label, rows, cell) {
  const note = (/** @type {string} */ text) => h("span", { "aria-hidden": true }, text);
  const top = [note(""), ...range(rows[0].length).map((column) => note(letters(column)))];
  const cells = rows.flatMap((cells, row) => [
    note(String(row + 1)),
    ...[...cells].map((mark, column) => cell(`${letters(column)}${row + 1}`, mark === "o", row, column)),
  ]);
  return roving(
    h(
      "div",
      { class: "grid", role: "group", "aria-label": label, style: { "--columns": rows[0].length } },
      top,
      cells,
    ),
  );
}

/** The coins from one end of a move to the other, if they are in a line. @param {HTMLElement} board @param {string} move */
function pieces(board, move) {
  const coins = /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".coin")]);
  const ends = move.split("-").map((name) => coins.findIndex((coin) => coin.dataset.key === name));
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  const axis = ["row", "column"].find((axis) => coins[first]?.dataset[axis] === coins[last]?.dataset[axis]);
  return axis
    ? coins.slice(first, last + 1).filter((coin) => coin.dataset[axis] === coins[first].dataset[axis])
    : [];
}

/** @param {Table<{ board: string }>} table */
function draw({ view, isOpen, play, settings }) {
  let [anchor, pressed] = ["", ""];
  const light = (/** @type {string} */ move) => {
    /** @type {Element[]} */
    const lit = isOpen && move ? pieces(felt, move) : [];
    felt.querySelectorAll(".coin").forEach((coin) => {
      coin.classList.toggle("chosen", lit.includes(coin));
      coin.setAttribute("aria-pressed", String(lit.includes(coin)));
    });
  };
  const take = (/** @type {string} */ move) => {
    [anchor, pressed] = ["", ""];
    return play(move).finally(() => light(""));
  };
  const under = (/** @type {PointerEvent} */ event) =>
    /** @type {HTMLElement | null | undefined} */ (
      document.elementFromPoint(event.clientX, event.clientY)?.closest(".coin")
    )?.dataset.key ?? "";
  let isDragged = false;

  const coins = grid(t("tactix_board"), view.state.board.split("/"), (name, hasCoin, row, column) => {
    const onclick = () => {
      if (isDragged || !isOpen) return (isDragged = false);
      return anchor ? take(`${anchor}-${name}`) : light((anchor = name));
    };
    const onfocus = () => anchor && light(`${anchor}-${name}`);
    return hasCoin
      ? h("button", {
          class: "piece coin",
          "aria-label": t("tactix_cell", { cell: name, coin: true }),
          "aria-disabled": !isOpen,
          "data-key": name,
          "data-row": row,
          "data-column": column,
          onclick,
          onfocus,
        })
      : h("span", { class: "hole" });
  });
  const felt = h(
    "div",
    {
      class: "felt",
      onpointerdown: (event) => ([pressed, isDragged] = [under(event), false]),
      onpointermove: (event) =>
        under(event) && (pressed || anchor) && light(`${anchor || pressed}-${under(event)}`),
      onpointerup: (event) => {
        const [from, to] = [pressed, under(event)];
        pressed = "";
        isDragged = Boolean(from && to && from !== to);
        return isDragged && take(`${from}-${to}`);
      },
      onkeydown: (event) => {
        isDragged = false;
        if (event.key === "Escape") light((anchor = ""));
      },
    },
    coins,
  );
  const isLarge = coins.querySelectorAll(".coin").length > MOST_SOLVED;
  return [
    felt,
    h(
      "p",
      { class: "soft" },
      say(sentences(message("tactix_how"), message("last_move", { loses: Boolean(settings.misere) }))),
    ),
    isLarge && h("p", { class: "soft" }, t("tactix_needs_table")),
  ];
}

/** @param {Settings} settings */
function setup(settings) {
  const full = (/** @type {number[]} */ [height, width]) => range(height).map(() => "o".repeat(width));
  let rows = /^\d+x\d+$/.test(settings.board)
    ? full(settings.board.split("x").map(Number))
    : settings.board.split("/");
  const [board, editor] = [h("input", { type: "hidden", name: "board" }), h("div", { class: "felt" })];
  const redraw = () => {
    board.value = rows.join("/");
    fill(
      editor,
      grid(t("tactix_editor"), rows, (name, hasCoin, row, column) => {
        const onclick = () => {
          rows[row] = rows[row].slice(0, column) + (hasCoin ? "." : "o") + rows[row].slice(column + 1);
          redraw();
        };
        return h("button", {
          type: "button",
          class: `piece ${hasCoin ? "coin" : "hole"}`,
          "aria-label": t("tactix_cell", { cell: name, coin: hasCoin }),
          "data-key": `edit ${name}`,
          onclick,
        });
      }),
    );
  };
  const onchange = () => {
    rows = full(sides.map((side) => Number(side.value)));
    redraw();
  };
  const sides = [rows.length, rows[0].length].map((side) => select(SIDES, String(side), { onchange }));
  redraw();
  const size = h(
    "div",
    { class: "fields" },
    field(t("tactix_rows"), sides[0]),
    field(t("tactix_columns"), sides[1]),
  );
  return [
    size,
    h("p", { class: "soft" }, t("tactix_edit")),
    editor,
    board,
    tick(t("turn_last_loses"), Boolean(settings.misere), { name: "misere" }),
  ];
}

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} left @param {Kept} kept */
export function tactix(screen, link, left, kept) {
  /** @type {(settings: Settings) => GameStart} */
  const request = ({ board, misere }) => ({ kind: "tactix", board, normal: !misere });
  return playTurns(
    {
      name: "tactix",
      rules: [t("tactix_rules_play"), t("tactix_rules_goal")],
      defaults: { board: "4x4", misere: "on" },
      request,
      draw,
      pieces,
      setup,
    },
    screen,
    link,
    left,
    kept,
  );
}
