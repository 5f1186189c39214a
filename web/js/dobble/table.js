// The cards of a game of Dobble. Each person has a side with every card that they match, so a tap
// is always known to be theirs, and each pile has one place for the whole game.
import { cardView, pointOf, symbolUnder } from "../cards.js";
import { fit } from "../games/fit.js";
import { icon, portrait } from "../games/icons.js";
import { v } from "../patch.js";
import { appearedUnderFinger } from "../presses.js";
import { say, t } from "../words/say.js";

/** @import { PileOwner, PilePlace, SymbolPick } from "../types.js" */
/** @import { Race } from "./race.js" */
/** @typedef {PointerEvent & { currentTarget: HTMLElement }} CardEvent */

/** A finger that moves further than this, in pixels, is swiping. */
const TAP_DISTANCE = 20;
/** A press on the same spot this soon after a call, in milliseconds, is the second half of a double tap. */
const DOUBLE_TAP = 450;
const GAP = 6;

/** Each finger that is down on a card, with what it would call. @type {Map<number, { x: number, y: number, pick: SymbolPick }>} */
const presses = new Map();
/** By seat. @type {Map<number, { x: number, y: number, at: number }>} */
const lastCalls = new Map();

/** @param {{ x: number, y: number }} from @param {PointerEvent} to */
const distance = ({ x, y }, to) => Math.hypot(to.clientX - x, to.clientY - y);

/** A browser moves a tap that is just beside a card onto it. @param {Race} race @param {CardEvent} event */
function isOnCard({ deck }, event) {
  const [x, y] = pointOf(deck, event).map(Math.abs);
  const isRound = deck.document.options.style.shape === "round";
  return isRound ? Math.hypot(x, y) <= deck.width / 2 : x <= deck.width / 2 && y <= deck.height / 2;
}

/** A call is read where the finger comes down, and made when it lifts. @param {Race} race @param {number} seat @param {number} place */
const tapping = (race, seat, place) => ({
  onpointerdown: (/** @type {CardEvent} */ event) => {
    presses.delete(event.pointerId);
    const last = lastCalls.get(seat);
    const isRepeat =
      last && performance.now() - last.at < DOUBLE_TAP && distance(last, event) < 2 * TAP_DISTANCE;
    const inSight = race.inSight?.seats[seat];
    const card = inSight?.places[place].card ?? null;
    if (!inSight || card === null || isRepeat || event.button !== 0) return;
    if (!isOnCard(race, event) || appearedUnderFinger(event.currentTarget)) return;
    const index = symbolUnder(race.deck, race.deck.document.cards[card], event);
    presses.set(event.pointerId, {
      x: event.clientX,
      y: event.clientY,
      pick: { symbol: race.symbols[card][index], card, seen: inSight.seen },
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

/** @param {Race} race @param {PileOwner} owner */
function ownerOf({ seats, chosen }, owner) {
  if (owner.kind === "middle")
    return { label: t("the_middle"), badge: chosen.game !== "solo" && icon("middle") };
  if (owner.kind === "outer") return { label: t("card_numbered", { card: owner.index + 1 }), badge: null };
  const { seat, isComputer, who } = seats[owner.index];
  return { label: t("race_card_of", who), badge: chosen.game !== "solo" && portrait(seat, isComputer) };
}

/** @param {Race} race @param {number} seat @param {PilePlace} pile @param {number} place */
function pileView(race, seat, { owner, card }, place) {
  const { label, badge } = ownerOf(race, owner);
  const seen = race.view?.seats[seat].seen ?? null;
  const shown =
    card !== null &&
    cardView(race.deck, race.deck.document.cards[card], {
      choose: (index) => race.call(seat, { symbol: race.symbols[card][index], card, seen }),
      pointer: tapping(race, seat, place),
    });
  return v(
    "figure",
    { class: `pile ${place === 0 ? "matched-from" : ""}`, "aria-label": label, "data-card": card },
    shown,
    badge,
  );
}

/** @param {Race} race @param {{ width: number, height: number }} room @param {boolean} isHidden whether the cards lie face down */
export function raceTable(race, room, isHidden) {
  const { view, deck } = race;
  if (!view) return null;
  const people = race.seats.filter(({ isComputer }) => !isComputer);
  const areOpposite = people.length > 1 && room.height > room.width;
  const [width, height] = areOpposite
    ? [room.width, room.height / 2 - GAP]
    : [room.width / people.length - (people.length - 1) * GAP, room.height];
  const { across, size } = fit([view.seats[0].places.length], width, height, deck.height / deck.width);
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
    isHidden && "face-down",
  ];
  const style = { "--size": `${size}px`, "--across": across, "--shape": deck.width / deck.height };
  return v(
    "div",
    { class: kinds.filter(Boolean).join(" "), style, inert: isHidden || Boolean(view.winners) },
    sides,
  );
}
