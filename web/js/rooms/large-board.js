// One board of a tournament on the projector. Once its game is over it has its review, and can be gone through.
import { reviewOf } from "../games/help.js";
import { stillBoard, stillMatch } from "../games/still.js";
import * as table from "../games/table.js";
import { report } from "../ui/alert.js";
import { button, repeatingButton } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";
import { parsed } from "./requests.js";

/** @import { PageGame } from "../games/types.js" */
/** @import { BoardView, Reviewed } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/** Below this many pixels, the review lies under the board and not beside it. */
const NARROW = 800;

export class LargeBoard {
  /**
   * The review that is here or on its way, and the step of the board that it is for.
   * @type {{ step: number, given?: Reviewed }}
   */
  #review = { step: -1 };
  /** How many moves have been made in the position that is shown with a review. */
  #moves = 0;
  #visit;
  #game;
  #index;

  /** @param {Visit} visit @param {PageGame} game @param {number} index */
  constructor(visit, game, index) {
    this.#visit = visit;
    this.#game = game;
    this.#index = index;
  }

  /** @param {BoardView[]} boards @param {{ width: number, height: number }} room @param {() => void} close */
  describe(boards, { width, height }, close) {
    const board = boards[this.#index];
    const mayReview = board.view.is_round_over || this.#visit.connection.room?.is_over;
    if (mayReview && this.#review.step !== board.step) this.#fetchReview(board.step).catch(report);
    const review = this.#review.step === board.step ? this.#review.given : undefined;
    const sides = this.#visit.sidesOf(board);
    const match = stillMatch(this.#game, review?.positions[this.#moves] ?? board.view, sides);
    const next = review?.positions[this.#moves + 1]?.last;
    const lit = next && {
      move: next.move,
      pieces: next.pieces,
      handles: [],
      kind: /** @type {const} */ ("take"),
    };
    const said = next
      ? t("pairs_next_move", { name: sides[next.seat].who.name, described: next.described })
      : table.status(match);
    const boardWidth = width < NARROW ? width : Math.floor(0.55 * width);
    return v(
      "div",
      { key: "large", class: "large-board" },
      stillBoard(match, { width: boardWidth, height: Math.min(height, boardWidth) }, { lit }),
      v(
        "section",
        { class: "panel stack", tabindex: 0, style: { "max-height": `${height}px` } },
        v(
          "div",
          { class: "row heading" },
          v("div", { class: "row" }, table.seats(match)),
          button(t("pairs_all_boards"), close, { class: "small" }),
        ),
        review && this.#stepButtons(review.positions.length - 1),
        v("p", { class: "status", role: "status" }, said),
        review?.help === "review"
          ? [v("h2", {}, t("review_title")), reviewOf(match, review.rounds)]
          : v("p", { class: "soft" }, t(mayReview ? "turn_working" : "pairs_review_later")),
      ),
    );
  }

  /** @param {number} all how many moves the game has */
  #stepButtons(all) {
    const step = (/** @type {string} */ label, /** @type {number} */ to) => {
      const isPossible = to >= 0 && to <= all;
      const go = () => {
        if (isPossible) this.#moves = to;
        this.#visit.draw();
      };
      return repeatingButton(label, go, { "aria-disabled": !isPossible });
    };
    return v(
      "div",
      { class: "row" },
      step(t("pairs_step_back"), this.#moves - 1),
      step(t("pairs_step_on"), this.#moves + 1),
    );
  }

  /** @param {number} step */
  async #fetchReview(step) {
    /** @type {{ step: number, given?: Reviewed }} */
    const review = (this.#review = { step });
    review.given = await parsed(await this.#visit.fetch("review", this.#index));
    this.#moves = 0;
    this.#visit.draw();
  }
}
