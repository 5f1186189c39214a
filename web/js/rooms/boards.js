// A tournament on the projector: all its boards at once, of which one can be shown large.
import { fit } from "../games/fit.js";
import { portrait } from "../games/icons.js";
import { stillBoard, stillMatch } from "../games/still.js";
import { singleClick } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { say, t } from "../words/say.js";
import { LargeBoard } from "./large-board.js";

/** @import { PageGame } from "../games/types.js" */
/** @import { BoardView } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/** The pixels of the screen's height that are not the boards'. */
const ABOVE = 190;
/** The pixels that the two names under a board take, and those between two boards. */
const [NAMES, GAP] = [38, 6];
/** On a narrow screen the boards are at least this many pixels wide, and the page scrolls. */
const LEAST_WIDTH = 120;

export class Boards {
  /** @type {LargeBoard | undefined} */
  #large;
  #visit;
  #game;

  /** @param {Visit} visit @param {PageGame} game */
  constructor(visit, game) {
    this.#visit = visit;
    this.#game = game;
  }

  /** @param {BoardView[]} boards @param {number} width the pixels that there are for them */
  describe(boards, width) {
    const height = Math.max(innerHeight - ABOVE, 300);
    if (this.#large) return this.#large.describe(boards, { width, height }, () => this.#show(undefined));
    const size = Math.min(420, Math.max(LEAST_WIDTH, fit([boards.length], width, height, 1).size - GAP));
    return v(
      "ul",
      { key: "all", class: "boards" },
      boards.map((board) => this.#smallBoard(board, size)),
    );
  }

  /** @param {number | undefined} index */
  #show(index) {
    this.#large = index === undefined ? undefined : new LargeBoard(this.#visit, this.#game, index);
    this.#visit.draw();
  }

  /** @param {BoardView} board @param {number} size */
  #smallBoard(board, size) {
    const { view, index } = board;
    const players = this.#visit.sidesOf(board);
    const match = stillMatch(this.#game, view, players);
    const sides = players.map(({ seat, isComputer, who, member }) => {
      const kinds = [
        !view.is_round_over && view.to_move === seat && "to-move",
        member?.is_connected === false && "away",
      ];
      return v(
        "span",
        { class: kinds.filter(Boolean).join(" ") },
        portrait(seat, isComputer),
        v("bdi", {}, say(who.name)),
        view.winners?.includes(seat) && v("b", {}, view.winners.length > 1 ? "½" : "1"),
      );
    });
    return v(
      "li",
      { key: index, class: view.winners ? "over" : null, style: { width: `${size}px` } },
      stillBoard(match, { width: size, height: size - NAMES }),
      v(
        "button",
        {
          type: "button",
          class: "board-names",
          title: t("pairs_show_large"),
          onclick: singleClick(() => this.#show(index)),
        },
        sides,
      ),
    );
  }
}
