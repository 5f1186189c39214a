// The coach, who speaks of the move that is lit, or else of the position.
import { report } from "../ui/alert.js";
import { message, sentences } from "../words/say.js";

/** @import { Help, MatchView } from "../types.js" */
/** @import { Match } from "./match.js" */
/** @typedef {Extract<Help, { help: "coach" }>} Coaching */

export class Coach {
  isShown = false;
  #match;
  /** The state that `#known` is about. @type {MatchView | undefined} */
  #view;
  /** The coach's answers by the move that is tried, with "" for none. @type {Map<string, Coaching>} */
  #known = new Map();
  /** @type {{ move: string, stop: AbortController } | undefined} */
  #asking;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  toggle() {
    this.isShown = !this.isShown;
    this.#match.changed();
  }

  /** What the coach has to show now. If that is not known yet, the engine is asked for it. */
  now() {
    const { view, lit } = this.#match;
    const move = lit?.move ?? "";
    const isWanted = this.isShown && view && !view.is_round_over;
    if (view !== this.#view || move !== this.#asking?.move || !isWanted) {
      this.#asking?.stop.abort();
      this.#asking = undefined;
    }
    if (view !== this.#view) [this.#view, this.#known] = [view, new Map()];
    if (!isWanted) return undefined;
    const known = this.#known.get(move);
    if (!known && !this.#asking) this.#ask(move).catch(report);
    return (
      known && {
        ...known,
        said: sentences(verdict(known, Boolean(move), view.awaits_computer), known.method),
      }
    );
  }

  /** @param {string} move */
  async #ask(move) {
    const { stop } = (this.#asking = { move, stop: new AbortController() });
    const help = await this.#match.helpWith({ help: "coach", tried: move || null }, stop.signal);
    if (help?.help === "coach") this.#known.set(move, help);
    this.#match.changed();
  }
}

/** @param {Coaching} coaching @param {boolean} isTried @param {boolean} awaitsComputer */
function verdict({ outcome }, isTried, awaitsComputer) {
  if (!outcome) return message("coach_unknown");
  if (isTried || awaitsComputer) return message("coach_after", { wins: outcome === "loss" });
  return message("coach_now", { wins: outcome === "win" });
}
