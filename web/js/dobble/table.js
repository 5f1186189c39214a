// The cards of a game of Dobble. Each person has a side with every card that they match, so a tap
// is always known to be theirs, and each pile has one place for the whole game.
import { cardView, pointOf, symbolUnder } from "../cards.js";
import { fit, fitWithLargeFirst } from "../games/fit.js";
import { icon, portrait } from "../games/icons.js";
import { v } from "../ui/patch.js";
import { appearedUnderFinger } from "../ui/presses.js";
import { say, t } from "../words/say.js";

/** @import { LaidCard, DrawableDeck } from "../cards.js" */
/** @import { Player } from "../players.js" */
/** @import { PileOwner, PilePlace, SeatView, SymbolPick } from "../types.js" */
/** @typedef {{ seats: Record<number, SeatView>, time: number, winners: number[] | null }} TableState */
/**
 * A game at this screen alone, or one in a room.
 * @typedef {object} RaceOnTable
 * @property {DrawableDeck<any>} deck
 * @property {{ seat: number, isComputer: boolean, isHere: boolean, who: Player }[]} seats
 * @property {TableState | undefined} view
 * @property {Pick<TableState, "seats"> | undefined} aimedAt the table that someone who presses now has been
 *   looking at
 * @property {(card: number) => LaidCard} cardAt
 * @property {(card: number, index: number) => number} symbolOn
 * @property {(seat: number, pick: SymbolPick) => void} call
 */
/** @typedef {PointerEvent & { currentTarget: HTMLElement }} CardEvent */

/** A finger that moves further than this, in pixels, is swiping. */
const TAP_DISTANCE = 20;
/** A press on the same spot within this many milliseconds of a call is the second half of a double tap. */
const DOUBLE_TAP = 450;
const GAP = 6;

/**
 * Each finger that is down on a card, with what it would call.
 * @type {Map<number, { x: number, y: number, pick: SymbolPick }>}
 */
const presses = new Map();
/** Where and when each seat made its last call. @type {Map<number, { x: number, y: number, at: number }>} */
const lastCalls = new Map();

/** @param {{ x: number, y: number }} from @param {PointerEvent} to */
const distance = ({ x, y }, to) => Math.hypot(to.clientX - x, to.clientY - y);

/**
 * Whether a press is really on the card, since a browser moves a tap that is just beside a card onto it.
 * @param {RaceOnTable} race
 * @param {CardEvent} event
 */
function isOnCard({ deck }, event) {
  const [x, y] = pointOf(deck, event).map(Math.abs);
  const isRound = deck.shape === "round";
  return isRound ? Math.hypot(x, y) <= deck.width / 2 : x <= deck.width / 2 && y <= deck.height / 2;
}

/**
 * The pointer handlers of a pile. A call is read where the finger comes down, and made when it lifts.
 * @param {RaceOnTable} race
 * @param {number} seat
 * @param {number} place
 */
const tapHandlers = (race, seat, place) => ({
  onpointerdown: (/** @type {CardEvent} */ event) => {
    presses.delete(event.pointerId);
    const last = lastCalls.get(seat);
    const isRepeat =
      last && performance.now() - last.at < DOUBLE_TAP && distance(last, event) < 2 * TAP_DISTANCE;
    const aimedAt = race.aimedAt?.seats[seat];
    const card = aimedAt?.places[place].card ?? null;
    if (!aimedAt || card === null || isRepeat || event.button !== 0) return;
    if (!isOnCard(race, event) || appearedUnderFinger(event.currentTarget)) return;
    const index = symbolUnder(race.deck, race.cardAt(card), event);
    presses.set(event.pointerId, {
      x: event.clientX,
      y: event.clientY,
      pick: { symbol: race.symbolOn(card, index), card, seen: aimedAt.seen },
    });
  },
  onpointermove: (/** @type {CardEvent} */ event) => {
    const press = presses.get(event.pointerId);
    if (press && distance(press, event) > TAP_DISTANCE) presses.delete(event.pointerId);
  },
  onpointerup: (/** @type {CardEvent} */ event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (!press || distance(press, event) > TAP_DISTANCE) return;
    lastCalls.set(seat, { ...press, at: performance.now() });
    race.call(seat, press.pick);
  },
});

/** @param {RaceOnTable} race @param {PileOwner} owner */
function ownerOf({ seats }, owner) {
  const hasRivals = seats.length > 1;
  if (owner.kind === "middle") return { label: t("the_middle"), badge: hasRivals && icon("middle") };
  if (owner.kind === "outer") return { label: t("card_numbered", { card: owner.index + 1 }), badge: null };
  const { seat, isComputer, who } = seats[owner.index];
  return { label: t("race_card_of", who), badge: hasRivals && portrait(seat, isComputer) };
}

/** @param {RaceOnTable} race @param {number} seat @param {PilePlace} pile @param {number} place */
function pileView(race, seat, { owner, card }, place) {
  const { label, badge } = ownerOf(race, owner);
  const seen = race.view?.seats[seat].seen ?? null;
  const shown =
    card !== null &&
    cardView(race.deck, race.cardAt(card), {
      choose: (index) => race.call(seat, { symbol: race.symbolOn(card, index), card, seen }),
      pointer: tapHandlers(race, seat, place),
    });
  return v(
    "figure",
    { class: `pile ${place === 0 ? "matched-from" : ""}`, "aria-label": label, "data-card": card },
    shown,
    badge,
  );
}

/**
 * @param {RaceOnTable} race
 * @param {{ width: number, height: number }} room
 * @param {{ isHidden?: boolean, isWatched?: boolean, enlargesFirst?: boolean }} how whether the cards lie
 *   face down, whether they are only looked at, and whether the one that all others are matched with takes
 *   the room of four
 */
export function raceTable(race, room, { isHidden, isWatched, enlargesFirst }) {
  const { view, deck } = race;
  if (!view) return null;
  const people = race.seats.filter(({ isHere }) => isHere);
  const areOpposite = people.length > 1 && room.height > room.width;
  const [width, height] = areOpposite
    ? [room.width, room.height / 2 - GAP]
    : [room.width / people.length - (people.length - 1) * GAP, room.height];
  const [piles, heightRatio] = [view.seats[people[0].seat].places.length, deck.height / deck.width];
  const hasLargeFirst = enlargesFirst && piles > 2;
  const { across, size } = hasLargeFirst
    ? fitWithLargeFirst(piles, width, height, heightRatio)
    : fit([piles], width, height, heightRatio);
  const sides = people.map(({ seat, who }) => {
    const { places, is_in, paused_until } = view.seats[seat];
    const kinds = ["side", `seat-${seat}`, (paused_until > view.time || !is_in) && "waiting"];
    return v(
      "div",
      {
        class: kinds.filter(Boolean).join(" "),
        role: "group",
        "aria-label": say(who.name),
        "data-seat": seat,
      },
      places.map((pile, place) => pileView(race, seat, pile, place)),
    );
  });
  const kinds = [
    "board race",
    people.length > 1 && "two",
    areOpposite && "opposite",
    hasLargeFirst && "large-first",
    isHidden && "face-down",
  ];
  const style = { "--size": `${size}px`, "--across": across, "--shape": deck.width / deck.height };
  return v(
    "div",
    { class: kinds.filter(Boolean).join(" "), style, inert: isHidden || isWatched || Boolean(view.winners) },
    sides,
  );
}

/**
 * Handles the keys 1 to 9. Each calls that symbol of the card with the focus, or else of the first side's
 * last card.
 * @param {KeyboardEvent} event
 */
export function callByNumber({ key, repeat, altKey, ctrlKey, metaKey }) {
  // With one of these keys, a digit chooses a tab of the browser.
  if (altKey || ctrlKey || metaKey) return;
  if (!/^[1-9]$/.test(key) || repeat || document.querySelector("dialog[open]")) return;
  const own = [...document.querySelectorAll(".race:not([inert]) .side:first-child .card")];
  const card = document.activeElement?.closest(".card") ?? own.at(-1);
  card?.querySelectorAll("button")[Number(key) - 1]?.click();
}
