// A game of Dobble in a room, as one device sees it. The server judges every call.
import { ShownCards } from "../dobble/shown-cards.js";
import { player } from "../players.js";

/** @import { CardsView, SeatView, SymbolPick } from "../types.js" */
/** @import { RoomCard, RoomDeckOnScreen } from "./deck.js" */
/** @import { Visit } from "./visit.js" */

export class RoomRace {
  /** @type {CardsView | undefined} */
  latest;
  /** When the countdown or the pause after a wrong call ends, by `performance.now()`. */
  waitsUntil = 0;
  /** @type {Map<number, RoomCard>} */
  #cards = new Map();
  /** @type {ShownCards<{ seats: Record<number, SeatView> }>} */
  #shownCards = new ShownCards();
  #visit;

  /**
   * @param {Visit} visit
   * @param {RoomDeckOnScreen} deck
   * @param {boolean} isAlone whether it is a pupil's own run
   */
  constructor(visit, deck, isAlone) {
    this.#visit = visit;
    this.deck = deck;
    this.isAlone = isAlone;
    /** The seat from which the table is seen. An onlooker sees it from the first. */
    this.seat = isAlone ? 0 : (visit.seat ?? 0);
  }

  get seats() {
    if (this.isAlone) return [{ seat: 0, isComputer: false, isHere: true, who: player("you") }];
    return this.#visit.players.map((one) => ({ ...one, isHere: one.seat === this.seat }));
  }

  get winners() {
    const { room, scores } = this.#visit.connection;
    if (this.isAlone) return room?.is_over || this.latest?.table?.count === 0 ? [0] : null;
    return room?.is_over ? (scores?.winners ?? []) : null;
  }

  get view() {
    const table = this.latest?.table;
    if (!table) return undefined;
    const seats = { [this.seat]: { ...table, paused_until: this.waitsUntil } };
    return { seats, time: performance.now(), winners: this.winners };
  }

  get aimedAt() {
    return this.#shownCards.table;
  }

  /**
   * Takes in the server's latest cards. They must be drawn at once, since the player's time for them starts
   * here.
   * @param {CardsView} latest
   */
  show(latest) {
    this.latest = latest;
    this.waitsUntil = performance.now() + latest.wait;
    for (const [card, spots = []] of Object.entries(latest.cards))
      this.#cards.set(Number(card), { spots, places: spots.map(({ place }) => place) });
    if (latest.table) this.#shownCards.show(latest.table.seen, { seats: { [this.seat]: latest.table } });
  }

  /** @param {number} card */
  cardAt(card) {
    return this.#cards.get(card) ?? { spots: [], places: [] };
  }

  /** @param {number} card @param {number} index */
  symbolOn(card, index) {
    return this.cardAt(card).spots[index].symbol;
  }

  /** @param {number} _seat @param {SymbolPick} pick */
  call(_seat, { symbol, card, seen }) {
    if (seen === null || performance.now() < this.waitsUntil) return;
    this.#visit.act({ do: "call", symbol, card, seen, took: this.#shownCards.timeSince(seen) });
  }
}
