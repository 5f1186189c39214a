// A game of Dobble while it is played: what its people did and when, and the engine's answer to that.
import { ask, newSeed } from "../api.js";
import { player } from "../players.js";
import { range } from "../range.js";
import { retryWithAlert } from "../retrying.js";
import { report } from "../ui/alert.js";
import { ShownCards } from "./shown-cards.js";

/** @import { DeckOnScreen } from "../cards.js" */
/** @import { Pace, RaceEvent, RaceView, SymbolPick, Variant } from "../types.js" */
/** @typedef {{ game: Variant, people: string, computers: string, pace: Pace, deck: string }} Chosen */
/**
 * What a race is dealt with, besides its deck and its players. One that is taken up again also has its log,
 * and the time `now` at which that ends.
 * @typedef {{
 *   seed?: number,
 *   timeToBeat?: number,
 *   date?: string,
 *   practises?: number[],
 *   log?: RaceEvent[],
 *   now?: number,
 * }} Dealing
 */
/**
 * Why the clock stands still.
 * @typedef {"loading" | "first look" | "connection" | "dialog" | "away" | "asked"} Reason
 */

const MOST_PLAYERS = 8;
/** A request that takes more milliseconds than this stops the clock. */
const SLOW_REQUEST = 500;

/** @param {Chosen} chosen */
function seatsFor({ game, people: wanted, computers: others, pace }) {
  const people = game === "solo" ? 1 : Number(wanted);
  const computers =
    game === "solo" ? 0 : Math.min(Math.max(Number(others), 2 - people), MOST_PLAYERS - people);
  return range(people + computers).map((seat) => {
    const isComputer = seat >= people;
    const computer = () => (computers > 1 ? player("robot", seat - people + 1) : player("computer"));
    const person = () => (people > 1 ? player("player", seat + 1) : player("you"));
    const who = isComputer ? computer() : person();
    return { seat, isComputer, isHere: !isComputer, pace: isComputer ? pace : null, who };
  });
}

export class Race {
  /** @type {RaceView | undefined} */
  view;
  /**
   * Called with each answer of the engine, and the one before it.
   * @type {(view: RaceView, before?: RaceView) => void}
   */
  onview = () => {};
  /** Called whenever the log may have grown. */
  onlog = () => {};
  /** @type {Set<Reason>} */
  reasons = new Set();
  /** @type {RaceEvent[]} */
  #log;
  /** Calls that were made while the clock stood still. @type {{ seat: number, pick: SymbolPick }[]} */
  #waiting = [];
  /** @type {ShownCards<RaceView>} */
  #shownCards = new ShownCards();
  #answeredAt = 0;
  #isAsking = false;
  #isOutdated = false;
  #timer = 0;
  #stopped = new AbortController();
  #start;
  #setup;

  /** @param {DeckOnScreen} deck @param {Chosen} chosen @param {Dealing} [dealing] */
  constructor(deck, chosen, { seed = newSeed(), timeToBeat, date, practises, log = [], now = 0 } = {}) {
    const { cards, printed } = deck.document;
    this.deck = deck;
    this.chosen = chosen;
    this.seed = seed;
    /** The time of whoever sent this run as a challenge, in milliseconds. */
    this.timeToBeat = timeToBeat;
    /** The day whose puzzle this run is. */
    this.date = date;
    /** The only symbols that are asked for, in a run for practice. */
    this.practises = practises;
    this.#start = performance.now() - now;
    this.#log = [...log];
    this.seats = seatsFor(chosen);
    /** The symbols of each card, as the engine numbers them. */
    this.symbols = cards.map((card) => card.symbols.map(({ symbol }) => printed.indexOf(symbol)));
    this.#setup = {
      deck: this.symbols,
      faces: cards.map((card) => card.symbols.map(({ face }) => face)),
      variant: chosen.game,
      players: this.seats.map(({ pace }) => pace),
      seed,
      practises,
    };
    this.reasons.add("loading");
    if (log.findLast(({ act }) => act.do !== "call")?.act.do !== "pause")
      this.#log.push({ at: now, seat: 0, act: { do: "pause" } });
  }

  /** All that it takes to go on with this race later, given its deck and its players. @returns {Dealing} */
  get dealing() {
    const { seed, timeToBeat, date, practises } = this;
    return { seed, timeToBeat, date, practises, log: this.#log, now: this.#now() };
  }

  /** Whether its deck and its deal come from a link, as those of a challenge and of the day's run do. */
  get isFromLink() {
    return this.timeToBeat !== undefined || this.date !== undefined;
  }

  get isUnderWay() {
    return !this.view?.winners && this.#log.some(({ act }) => act.do === "call");
  }

  /** The milliseconds that have been played. */
  get time() {
    if (!this.view) return 0;
    const isStopped = this.view.winners || this.reasons.size > 0 || this.view.is_paused;
    return this.view.time + (isStopped ? 0 : this.#now() - this.#answeredAt);
  }

  get aimedAt() {
    return this.#shownCards.table;
  }

  /** @param {number} card */
  cardAt(card) {
    return this.deck.document.cards[card];
  }

  /** @param {number} card @param {number} index */
  symbolOn(card, index) {
    return this.symbols[card][index];
  }

  /** Deals, with the clock still stopped. It is refused if the deck will not do. */
  async deal() {
    this.#show(await this.#ask());
  }

  stop() {
    this.#stopped.abort();
    clearTimeout(this.#timer);
  }

  /**
   * Adds or removes a reason for the clock to stand still. The clock runs while there is none.
   * @param {Reason} reason
   * @param {boolean} holds
   */
  hold(reason, holds, at = this.#now()) {
    if (this.reasons.has(reason) === holds) return;
    const wasHeld = this.reasons.size > 0;
    if (holds) this.reasons.add(reason);
    else this.reasons.delete(reason);
    const isHeld = this.reasons.size > 0;
    if (isHeld !== wasHeld) this.#log.push({ at, seat: 0, act: { do: isHeld ? "pause" : "resume" } });
    this.#update();
  }

  /** @param {number} seat @param {SymbolPick} pick */
  call(seat, pick) {
    this.#waiting.push({ seat, pick });
    this.hold("first look", false);
    this.#update();
  }

  #now() {
    return Math.round(performance.now() - this.#start);
  }

  /**
   * Logs the calls that wait if the clock runs, and asks the engine for a new view. Requests go one at a
   * time, so that answers come in order.
   */
  #update() {
    if (this.reasons.size === 0) {
      for (const { seat, pick } of this.#waiting.splice(0))
        this.#log.push({ at: this.#now(), seat, act: { do: "call", ...pick } });
    }
    this.#isOutdated = true;
    this.onlog();
    if (!this.#isAsking) this.#catchUp().catch(report);
  }

  async #catchUp() {
    this.#isAsking = true;
    let wasSlow = false;
    try {
      while (this.#isOutdated) {
        this.#isOutdated = false;
        const sent = this.#now();
        const stopClock = () => this.hold("connection", true, sent);
        // The request that only starts the clock again does not stop it, or a slow engine would never rest.
        const slow = wasSlow ? undefined : setTimeout(stopClock, SLOW_REQUEST);
        this.#show(await this.#ask(stopClock).finally(() => clearTimeout(slow)));
        wasSlow = this.reasons.has("connection");
        this.hold("connection", false);
      }
    } finally {
      this.#isAsking = false;
    }
  }

  /** @param {() => void} [onFailure] */
  #ask(onFailure) {
    const { signal } = this.#stopped;
    return retryWithAlert(
      () => ask({ op: "race", ...this.#setup, log: this.#log, now: this.#now() }, signal),
      signal,
      onFailure,
    );
  }

  /** @param {RaceView} view */
  #show(view) {
    const before = this.view;
    [this.view, this.#answeredAt] = [view, this.#now()];
    this.#shownCards.show(view.seats[0].seen, view);
    clearTimeout(this.#timer);
    if (view.next !== null) this.#timer = window.setTimeout(() => this.#update(), view.next - view.time + 1);
    this.onview(view, before);
  }
}
