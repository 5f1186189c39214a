// Setting up Tac Tix on the board itself.
import { pictureOf } from "../../piece.js";
import { range } from "../../range.js";
import { roving } from "../../ui/arrows.js";
import { button, labelled, numbers, select, singleClick } from "../../ui/controls.js";
import { v } from "../../ui/patch.js";
import { t } from "../../words/say.js";
import { mainButton } from "../frame.js";
import { cells } from "../grid.js";

/** @import { Frame, Parts } from "../frame.js" */
/** @import { Match } from "../match.js" */
/** @import { Grid, MatchView, SettingTexts, TacTixBoard } from "../../types.js" */

const COLUMNS = "abcdefgh";
const MOST_SIDE = COLUMNS.length;
const SIDES = numbers(range(MOST_SIDE).map((index) => index + 1));

/** @param {number} height @param {number} width */
const full = (height, width) => range(height).map(() => range(width).map(() => true));

/**
 * The board for laying out a game, on which a tap takes a coin off or puts it back.
 * @param {Grid} coins what a coin looks like
 * @param {boolean[][]} rows
 * @param {Frame} frame
 */
function editor(coins, rows, frame) {
  const columns = [...COLUMNS].slice(0, rows[0].length);
  const more = { key: "editor", "aria-label": t("tactix_editor"), onpatched: roving };
  return cells({ ...coins, columns, rows }, frame.room, more, (id, { piece, hasPiece, label }) => {
    const toggle = () => {
      rows[Math.floor(id / columns.length)][id % columns.length] = !hasPiece;
      frame.draw();
    };
    const attributes = { type: "button", class: hasPiece ? "piece" : "piece hole", "aria-label": label };
    return v("button", { ...attributes, onclick: singleClick(toggle) }, hasPiece && pictureOf(piece));
  });
}

/**
 * Gives a function that describes the screen while a board is laid out, which is until `done` is called.
 * @param {Frame} frame
 * @param {Match} match
 * @param {SettingTexts} settings
 * @param {() => void} done
 * @returns {() => Partial<Parts>}
 */
export function layingOut(frame, match, settings, done) {
  const board = /** @type {MatchView["board"] & TacTixBoard} */ (match.view?.board);
  let rows = board.start.slice(0, MOST_SIDE).map((row) => row.slice(0, MOST_SIDE));
  // The places that a smaller board cuts off come back as they were when it grows again.
  const places = full(MOST_SIDE, MOST_SIDE);
  const resize = (/** @type {number} */ height, /** @type {number} */ width) => {
    rows.forEach((row, index) => places[index].splice(0, row.length, ...row));
    rows = places.slice(0, height).map((row) => row.slice(0, width));
    frame.draw();
  };
  const start = async () => {
    const text = rows.map((row) => row.map((coin) => (coin ? "o" : ".")).join("")).join("/");
    await match.open({ settings: { ...settings, board: text } });
    done();
  };
  return () => ({
    status: t("tactix_edit"),
    stage: editor(board, rows, frame),
    note: v(
      "div",
      { class: "sides" },
      labelled(
        t("tactix_rows"),
        select(SIDES, String(rows.length), (side) => resize(Number(side), rows[0].length)),
      ),
      labelled(
        t("tactix_columns"),
        select(SIDES, String(rows[0].length), (side) => resize(rows.length, Number(side))),
      ),
    ),
    actions: [
      mainButton("start", t("turn_start"), start, { disabled: !rows.flat().includes(true) }),
      button(t("cancel"), done, { key: "cancel" }),
    ],
    tools: null,
    help: null,
  });
}
