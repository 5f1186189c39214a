// A match with turns, while it is on the screen. The engine owns the rules, and its link the state.
import { ask, newSeed } from "../api.js";
import { againstComputer, player } from "../players.js";
import { recall, remember } from "../remembered.js";
import { retryWithAlert } from "../retrying.js";
import { anyOf } from "../signals.js";
import { clearAlert, report, warn } from "../ui/alert.js";
import { sound } from "./sounds.js";

/** @import { Player } from "../players.js" */
/** @import { PageGame } from "./types.js" */
/** @import { Help, HelpWanted, MatchAct, MatchView, SettingTexts, ShownMove } from "../types.js" */
/** @typedef {{ seat: number, isComputer: boolean, isHere: boolean, who: Player }} Side */
/** @typedef {{ link: string } | { settings: SettingTexts }} Origin */

/** The fewest milliseconds that the computer takes over a move, so that each move is seen by itself. */
const LEAST_THINKING_TIME = 600;

export class Match {
  /** @type {MatchView | undefined} */
  view;
  /** Whether a person's action is on its way to the engine. */
  isBusy = false;
  /** Whether the computer's move failed, and has to be asked for again. */
  isStalled = false;
  /** Whether the computer's turn waits until it is asked for. */
  holdsComputer = false;
  /**
   * The move that is being tried, and the piece that was chosen last for it.
   * @type {{ move: ShownMove, piece?: number } | undefined}
   */
  tried;
  /** The move under a mouse, or under a finger that is still down. @type {ShownMove | undefined} */
  pointedAt;
  /** Whether the last piece that was chosen is in no legal move. */
  hasMissed = false;
  /** The hint, explanation or review that is shown. @type {Help | undefined} */
  help;
  /** Whether the user has asked for the proof behind an explanation. It then stays open. */
  showsProof = false;
  /** Whether a hint, an explanation or a review is being worked out. */
  awaitsHelp = false;
  /**
   * Called with each new state of the match, and the action that led to it.
   * @type {(view: MatchView, act?: MatchAct) => void}
   */
  onview = () => {};
  /** Stops the requests for an action or for the computer's move when the match changes meanwhile. */
  #work = new AbortController();
  #helping = new AbortController();
  /** @type {Promise<unknown>} */
  #undoing = Promise.resolve();
  #leaveSignal;

  /** @param {PageGame} game @param {AbortSignal} leaveSignal @param {() => void} changed */
  constructor(game, leaveSignal, changed) {
    this.game = game;
    this.changed = changed;
    this.#leaveSignal = leaveSignal;
  }

  /** The move that a click or the main button would now make. */
  get lit() {
    return this.pointedAt ?? this.tried?.move;
  }

  /** Whether a person may move. */
  get isOpen() {
    return Boolean(this.view && !this.isBusy && !this.view.awaits_computer && !this.view.is_round_over);
  }

  get legal() {
    return (this.isOpen && this.view?.legal) || [];
  }

  /** The paragraphs of the rules that are in play. */
  get rules() {
    return this.view ? this.game.rules(this.view) : [this.game.howToMove()];
  }

  /** @returns {Side[]} */
  get players() {
    if (this.view?.settings.level !== "two") return againstComputer();
    return [0, 1].map((seat) => ({ seat, isComputer: false, isHere: true, who: player("player", seat + 1) }));
  }

  /**
   * Opens a link, or starts a match. A set-up that is refused leaves the present match as it is.
   * @param {Origin} from
   */
  async open(from) {
    const view = await this.#ask(from, {}, this.#leaveSignal);
    const hadMatch = this.view !== undefined;
    if (hadMatch) clearAlert();
    if (view.fault) warn(view.fault);
    this.show(view);
    // A move that had no answer when the page was reloaded is made now.
    const [link, act] = recall("unanswered move").split("\n");
    if (!hadMatch && link === view.link) await this.act(JSON.parse(act));
  }

  /** @param {MatchAct} act */
  async act(act) {
    if (!this.view || this.isBusy) return;
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    this.isBusy = true;
    remember("unanswered move", `${this.view.link}\n${JSON.stringify(act)}`);
    clearAlert();
    this.changed();
    try {
      this.show(await this.#ask(this.view, { act }, signal), act);
    } catch (error) {
      if (!signal.aborted) [this.isBusy, this.isStalled] = [false, this.view.awaits_computer];
      this.changed();
      throw error;
    } finally {
      remember("unanswered move", "");
    }
  }

  /** Takes a move back, once any Undo that was pressed just before is done. */
  undo() {
    const takeBack = () => (this.view?.may_undo ? this.act({ do: "undo" }) : undefined);
    const done = this.#undoing.then(takeBack);
    this.#undoing = done.catch(() => {});
    return done;
  }

  /** @param {string} move */
  play(move) {
    if (!this.isOpen) return;
    const shown = this.legal.find((one) => one.move === move);
    [this.tried, this.pointedAt] = [shown && { move: shown }, undefined];
    return this.act({ do: "play", move });
  }

  /**
   * Lights a move without making it, or puts the light out.
   * @param {ShownMove} [move]
   * @param {number} [piece]
   */
  try(move, piece) {
    this.tried = move && { move, piece };
    this.pointedAt = undefined;
    this.hasMissed = !move && piece !== undefined;
    if (this.help?.help === "hint") this.help = undefined;
    this.changed();
  }

  /** @param {ShownMove} [move] */
  pointAt(move) {
    if (move === this.pointedAt || this.isBusy) return;
    this.pointedAt = move;
    this.changed();
  }

  /** What the engine says of the present position. @param {HelpWanted} want @param {AbortSignal} signal */
  async helpWith(want, signal) {
    if (!this.view) return undefined;
    const { help } = await this.#ask(this.view, { want }, anyOf(signal, this.#helping.signal));
    return help ?? undefined;
  }

  /** @param {"hint" | "why" | "review"} help */
  async showHelp(help) {
    if (this.awaitsHelp) return;
    this.awaitsHelp = true;
    this.changed();
    try {
      this.help = await this.helpWith({ help }, this.#leaveSignal);
      if (this.help?.help === "hint" && !this.isBusy)
        [this.tried, this.pointedAt] = [{ move: this.help.play }, undefined];
    } finally {
      this.awaitsHelp = false;
      this.changed();
    }
  }

  closeHelp() {
    this.help = undefined;
    this.changed();
  }

  async askComputer() {
    if (!this.view) return;
    const { signal } = this.#work;
    this.isStalled = false;
    this.changed();
    const act = /** @type {const} */ ({ do: "computer" });
    const thought = new Promise((resolve) => setTimeout(resolve, LEAST_THINKING_TIME));
    try {
      const [view] = await Promise.all([this.#ask(this.view, { act }, signal), thought]);
      signal.throwIfAborted();
      this.#leaveSignal.throwIfAborted();
      this.show(view, act);
    } catch (error) {
      if (!signal.aborted) this.isStalled = true;
      this.changed();
      report(error);
    }
  }

  /** @param {Origin} origin @param {{ act?: MatchAct, want?: HelpWanted }} more @param {AbortSignal} stop */
  #ask(origin, more, stop) {
    const signal = anyOf(stop, this.#leaveSignal);
    const from = { ...("link" in origin ? { link: origin.link } : origin), seed: newSeed() };
    return retryWithAlert(() => ask({ op: "match", game: this.game.name, from, ...more }, signal), signal);
  }

  /** Takes up a new state of the match. @param {MatchView} view @param {MatchAct} [act] */
  show(view, act) {
    this.#work.abort();
    this.#helping.abort();
    [this.#work, this.#helping] = [new AbortController(), new AbortController()];
    this.view = view;
    this.isBusy = this.isStalled = this.hasMissed = false;
    this.tried = this.pointedAt = this.help = undefined;
    if (act?.do === "play" || act?.do === "computer") {
      const best = view.winners ?? [view.round_winner];
      const isCheered = best.some((seat) => seat !== null && this.players[seat].isHere);
      sound(!view.is_round_over ? "move" : isCheered ? "win" : "loss");
    }
    this.onview(view, act);
    this.changed();
    if (view.awaits_computer && !this.holdsComputer) this.askComputer();
  }
}
