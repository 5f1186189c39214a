// A tournament on the projector: all its boards at once, or one large with its review.
import { fit } from "../games/fit.js";
import { reviewOf } from "../games/help.js";
import { portrait } from "../games/icons.js";
import { stillBoard, stillMatch } from "../games/still.js";
import * as table from "../games/table.js";
import { report } from "../ui/alert.js";
import { button, singleClick } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { say, t } from "../words/say.js";
import { parsed } from "./requests.js";

/** @import { PageGame } from "../games/types.js" */
/** @import { BoardView, RoundReview } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/** The pixels of the screen's height that are not the boards'. */
const ABOVE = 190;
/** The pixels that the two names under a board take, and those between two boards. */
const [NAMES, GAP] = [38, 6];
/** On a narrow screen the boards are at least this many pixels wide, and the page scrolls. */
const LEAST_WIDTH = 120;

export class Boards {
  /** The index of the board that is shown large. @type {number | undefined} */
  #large;
  /** The review that is here or on its way, by its board and that board's step. @type {{ key: string, rounds?: RoundReview[] }} */
  #review = { key: "" };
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
    const large = this.#large === undefined ? undefined : boards[this.#large];
    if (large) return this.#largeBoard(large, width, height);
    const size = Math.min(420, Math.max(LEAST_WIDTH, fit([boards.length], width, height, 1).size - GAP));
    return v(
      "ul",
      { key: "all", class: "boards" },
      boards.map((board) => this.#smallBoard(board, size)),
    );
  }

  /** @param {BoardView} board */
  #matchOn(board) {
    return stillMatch(this.#game, board.view, this.#visit.sidesOf(board));
  }

  /** @param {number | undefined} index */
  #show(index) {
    this.#large = index;
    this.#visit.draw();
  }

  /** @param {BoardView} board @param {number} size */
  #smallBoard(board, size) {
    const [match, { view, index }] = [this.#matchOn(board), board];
    const sides = this.#visit.sidesOf(board).map(({ seat, isComputer, who, member }) => {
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
        { type: "button", title: t("pairs_show_large"), onclick: singleClick(() => this.#show(index)) },
        sides,
      ),
    );
  }

  /** @param {BoardView} board @param {number} width @param {number} height */
  #largeBoard(board, width, height) {
    const match = this.#matchOn(board);
    const mayReview = board.view.is_round_over || this.#visit.connection.room?.is_over;
    const key = `${board.index} ${board.step}`;
    if (mayReview && this.#review.key !== key) this.#fetchReview(board.index, key).catch(report);
    const rounds = this.#review.key === key && this.#review.rounds;
    const boardWidth = width < 800 ? width : Math.floor(0.55 * width);
    return v(
      "div",
      { key: "large", class: "large-board" },
      stillBoard(match, { width: boardWidth, height: Math.min(height, boardWidth) }),
      v(
        "section",
        { class: "panel stack", tabindex: 0, style: { "max-height": `${height}px` } },
        v(
          "div",
          { class: "row heading" },
          v("div", { class: "row" }, table.seats(match)),
          button(t("pairs_all_boards"), () => this.#show(undefined), { class: "small" }),
        ),
        v("p", { class: "status", role: "status" }, table.status(match)),
        rounds
          ? [v("h2", {}, t("review_title")), reviewOf(match, rounds)]
          : v("p", { class: "soft" }, t(mayReview ? "turn_working" : "pairs_review_later")),
      ),
    );
  }

  /** @param {number} index @param {string} key */
  async #fetchReview(index, key) {
    /** @type {{ key: string, rounds?: RoundReview[] }} */
    const review = (this.#review = { key });
    review.rounds = (await parsed(await this.#visit.fetch("review", index))).rounds;
    this.#visit.draw();
  }
}
