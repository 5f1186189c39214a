// A match whose states come from the room's server.
import { Match } from "../games/match.js";
import { parsed } from "./requests.js";

/** @import { Side } from "../games/match.js" */
/** @import { PageGame } from "../games/types.js" */
/** @import { MatchAct, MatchView } from "../types.js" */
/** @import { Visit } from "./visit.js" */

export class RoomMatch extends Match {
  /** The server's number for the state that is shown, which rises with each move and each undo. */
  step = -1;
  /** In a tournament, the index of its board. */
  board = 0;
  #visit;
  #sides;

  /**
   * @param {PageGame} game
   * @param {Visit} visit
   * @param {AbortSignal} leaveSignal
   * @param {() => Side[]} sides
   */
  constructor(game, visit, leaveSignal, sides) {
    super(game, leaveSignal, visit.draw);
    this.#visit = visit;
    this.#sides = sides;
  }

  get players() {
    return this.#sides();
  }

  /** Whether the player at this device is to move. */
  get isOwnTurn() {
    return Boolean(
      this.view && this.players[this.view.to_move]?.isHere && !this.#visit.connection.room?.is_over,
    );
  }

  get isOpen() {
    return super.isOpen && this.isOwnTurn && !this.#visit.connection.isSending("play");
  }

  /**
   * Shows the server's latest state, and says whether that was new.
   * @param {{ view: MatchView, step: number }} latest
   */
  follow({ view, step }) {
    if (step === this.step) return false;
    const newMove = this.step >= 0 && view.last;
    this.step = step;
    this.show(view, newMove ? { do: "play", move: newMove.move } : undefined);
    return true;
  }

  /** @param {MatchAct} act */
  async act(act) {
    if (act.do !== "play") return;
    if (!(await this.#visit.act({ ...act, step: this.step }))) this.try();
  }

  async helpWith() {
    return parsed(await this.#visit.fetch("review", this.board));
  }
}
