// Which cards a player is looking at, and for how long they have been on the screen.

/** For this many milliseconds after the cards have changed, a press was aimed at the old ones. */
const REACTION_TIME = 400;
/** How many of the latest tables are remembered. */
const MOST_KEPT = 9;

/** @template Table */
export class ShownCards {
  /** @type {{ seen: number, table: Table, since: number }[]} */
  #shown = [];

  /** @param {number} seen the engine's number for these cards @param {Table} table */
  show(seen, table) {
    if (this.#shown.at(-1)?.seen === seen) return;
    this.#shown = [...this.#shown, { seen, table, since: performance.now() }].slice(-MOST_KEPT);
  }

  /** The table that someone who presses now has been looking at. */
  get table() {
    const settled = this.#shown.findLast(({ since }) => since + REACTION_TIME <= performance.now());
    return (settled ?? this.#shown.at(0))?.table;
  }

  /**
   * The milliseconds since the cards with this number appeared, or 0 if they are not remembered.
   * @param {number} seen
   */
  timeSince(seen) {
    const shown = this.#shown.findLast((one) => one.seen === seen);
    return shown ? Math.round(performance.now() - shown.since) : 0;
  }
}
