// The cards of a game of Dobble. Each person has a side with every card that they match, so a tap
// is always known to be theirs, and each pile has one place for the whole game.
import { cardView } from "../cards.js";
import { fit, fitWithLargeFirst } from "../games/fit.js";
import { icon, portrait } from "../games/icons.js";
import { v } from "../ui/patch.js";
import { say, t } from "../words/say.js";
import { ring } from "./ring.js";
import { tapHandlers } from "./taps.js";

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

const GAP = 6;
/** The pixels that a side's name takes, where two people share the screen. */
const NAME_HEIGHT = 22;

/** @param {RaceOnTable} race @param {PileOwner} owner */
function ownerOf({ seats }, owner) {
  const hasRivals = seats.length > 1;
  if (owner.kind === "middle") return { label: t("the_middle"), badge: hasRivals && icon("middle") };
  if (owner.kind === "outer") return { label: t("card_numbered", { card: owner.index + 1 }), badge: null };
  const { seat, isComputer, who } = seats[owner.index];
  return { label: t("race_card_of", who), badge: hasRivals && portrait(seat, isComputer) };
}

/**
 * @param {RaceOnTable} race
 * @param {number} seat
 * @param {PilePlace} pile
 * @param {number} place
 * @param {number[]} [corner] where it lies, if the piles are not in rows
 */
function pileView(race, seat, { owner, card }, place, corner) {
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
    {
      class: `pile ${place === 0 ? "matched-from" : ""}`,
      "aria-label": label,
      "data-card": card,
      style: corner ? { left: `${corner[0]}px`, top: `${corner[1]}px` } : null,
    },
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
  const [width, sideHeight] = areOpposite
    ? [room.width, room.height / 2 - GAP]
    : [room.width / people.length - (people.length - 1) * GAP, room.height];
  const height = sideHeight - (people.length > 1 ? NAME_HEIGHT : 0);
  const firstPlaces = view.seats[people[0].seat].places;
  const [piles, heightRatio] = [firstPlaces.length, deck.height / deck.width];
  const hasRing = firstPlaces.some(({ owner }) => owner.kind === "outer");
  const around = hasRing
    ? ring(piles - 1, { width, height }, heightRatio, deck.shape === "round")
    : undefined;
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
      people.length > 1 &&
        v("p", { class: "owner", "aria-hidden": true }, portrait(seat, false), say(who.name)),
      v(
        "div",
        { class: "piles" },
        places.map((pile, place) => pileView(race, seat, pile, place, around?.corners[place])),
      ),
    );
  });
  const kinds = [
    "board race",
    people.length > 1 && "two",
    areOpposite && "opposite",
    hasLargeFirst && "large-first",
    around && "in-ring",
    isHidden && "face-down",
  ];
  const style = {
    "--size": `${around?.size ?? size}px`,
    "--across": across,
    "--side-width": `${width}px`,
    "--side-height": `${height}px`,
    "--shape": deck.width / deck.height,
  };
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
