// A board that is only looked at: in an explanation, or on a projector.
import { v } from "../ui/patch.js";
import { Match } from "./match.js";

/** @import { MatchView, ShownBundle, ShownMove } from "../types.js" */
/** @import { Side } from "./match.js" */
/** @import { PageGame } from "./types.js" */

/** A board is drawn at least this many pixels wide, and then made smaller as a whole. */
const LEAST_WIDTH = 330;

class StillMatch extends Match {
  #sides;

  /** @param {PageGame} game @param {MatchView} view @param {Side[]} sides */
  constructor(game, view, sides) {
    super(game, AbortSignal.abort(), () => {});
    this.view = view;
    this.#sides = sides;
  }

  get players() {
    return this.#sides;
  }

  get isOpen() {
    return false;
  }
}

/**
 * A match that stands still, for whatever describes one.
 * @type {(game: PageGame, view: MatchView, sides: Side[]) => Match}
 */
export const stillMatch = (game, view, sides) => new StillMatch(game, view, sides);

/**
 * @param {Match} match
 * @param {{ width: number, height: number }} size in pixels
 * @param {{ lit?: ShownMove | null, bundles?: ShownBundle[] }} [marks]
 */
export function stillBoard({ game, view, players }, { width, height }, { lit, bundles = [] } = {}) {
  if (!view) return null;
  const still = stillMatch(game, view, players);
  still.pointedAt = lit ?? undefined;
  const scale = Math.min(1, width / LEAST_WIDTH);
  const room = { width: width / scale - 12, height: height / scale - 12 };
  return v(
    "div",
    {
      class: "felt still",
      inert: true,
      "aria-hidden": true,
      style: { width: `${width}px`, height: `${height}px` },
    },
    v(
      "div",
      { class: "play-area", style: { width: `${room.width}px`, height: `${room.height}px`, scale } },
      game.board(still, view, { room, bundles, result: null }),
    ),
  );
}
