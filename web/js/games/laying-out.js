// Setting up Tac Tix on the board itself.
import { button, labelled, select } from "../controls.js";
import { numbers, range } from "../dom.js";
import { v } from "../patch.js";
import { t } from "../words/say.js";
import { tactixEditor } from "./boards/tactix.js";
import { mainButton } from "./frame.js";

/** @import { Frame, Parts } from "./frame.js" */
/** @import { Match, Settings } from "./match.js" */

const MOST_SIDE = 8;
const SIDES = numbers(range(MOST_SIDE).map((index) => index + 1));

/** @param {number} height @param {number} width */
const full = (height, width) => range(height).map(() => range(width).map(() => true));

/** The coins of the setting `board`, which is a size or rows of `o` and `.`. @param {string} board */
function coinsOf(board) {
  const size = board.match(/(\d+)\D+(\d+)/);
  const rows = size
    ? full(Number(size[1]), Number(size[2]))
    : board.split("/").map((row) => [...row].map((mark) => mark !== "."));
  return rows.slice(0, MOST_SIDE).map((row) => row.slice(0, MOST_SIDE));
}

/**
 * Gives a function that describes the screen while a board is laid out, which is until `done` is called.
 * @param {Frame} frame
 * @param {Match} match
 * @param {Settings} settings
 * @param {() => void} done
 * @returns {() => Partial<Parts>}
 */
export function layingOut(frame, match, settings, done) {
  let rows = coinsOf(settings.board);
  // The places that a smaller board cuts off come back as they were when it grows again.
  const places = full(MOST_SIDE, MOST_SIDE);
  const resize = (/** @type {number} */ height, /** @type {number} */ width) => {
    rows.forEach((row, index) => places[index].splice(0, row.length, ...row));
    rows = places.slice(0, height).map((row) => row.slice(0, width));
    frame.draw();
  };
  const start = async () => {
    const board = rows.map((row) => row.map((coin) => (coin ? "o" : ".")).join("")).join("/");
    await match.open({ settings: { ...settings, board } });
    done();
  };
  return () => ({
    status: t("tactix_edit"),
    stage: tactixEditor(rows, frame.room, frame.draw),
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
