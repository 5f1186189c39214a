// The screen of Dobble in a room: one of the five games, or a pupil's run in a class game.
import { seconds } from "../dobble/alone.js";
import { cardCounts, lastCall, playSound, roundShown, whoWon } from "../dobble/commentary.js";
import { callByNumber, raceTable } from "../dobble/table.js";
import { Frame, tool } from "../games/frame.js";
import { portrait } from "../games/icons.js";
import { coveringResult } from "../games/result.js";
import { v } from "../ui/patch.js";
import { say, sentences, t } from "../words/say.js";
import { otherGameTool, roomTool } from "./people.js";
import { RoomRace } from "./race.js";
import { aimOf, titleOf } from "./setups.js";
import { ranked } from "./standings.js";

/** @import { Parts } from "../games/frame.js" */
/** @import { RoomSetup } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/**
 * A pupil's time, with their place if the teacher shows those.
 * @param {Visit} visit
 * @param {RoomRace} race
 */
function runResult(visit, race) {
  const { room, scores } = visit.connection;
  const own = ranked(visit).find(({ isHere }) => isHere);
  if (!own || !scores) return null;
  const place = room?.shows_ranks && v("p", {}, t("class_place", { place: own.place }));
  if (own.done === scores.length)
    return coveringResult(
      race.seats,
      seconds(own.time),
      place,
      !room?.is_over && v("p", {}, t("class_others_play")),
    );
  const found = t("class_found", { found: own.done, all: scores.length });
  return coveringResult([], found, place);
}

/** Who has which colour, and at the end how many cards. @param {Visit} visit @param {number[]} [counts] */
const roster = ({ players }, counts) =>
  v(
    "ul",
    { class: "roster" },
    players.map(({ seat, who }) =>
      v(
        "li",
        {},
        portrait(seat, false),
        counts ? t("race_score", { name: who.name, cards: counts[seat] }) : say(who.name),
      ),
    ),
  );

/**
 * Sets up the screen of Dobble in a room, and gives the function that draws it.
 * @param {HTMLElement} root
 * @param {Visit} visit
 * @param {AbortSignal} leaveSignal
 * @param {RoomSetup} setup
 */
export function dobbleInRoom(root, visit, leaveSignal, setup) {
  const { connection } = visit;
  const frame = new Frame(root, leaveSignal, describe);
  const isClass = setup.kind === "class";
  /** @type {RoomRace | undefined} */
  let race;
  /** @type {Parameters<typeof playSound>[1] | undefined} */
  let lastProgress;
  let timer = 0;

  /** @param {RoomRace} race */
  function statusText({ seats, winners, latest, deck }) {
    if (connection.trouble) return say(connection.trouble);
    if (!latest?.table) return t("room_get_ready");
    if (winners && isClass) return latest.table.count === 0 ? t("class_done") : t("class_ended");
    if (winners) return whoWon(visit.players, winners);
    if (!latest.table.is_in && visit.seat !== undefined) return t("race_waiting");
    const describeCall = (/** @type {typeof latest.last} */ call) =>
      lastCall(isClass ? seats : visit.players, call, (symbol) => deck.names[symbol]);
    if (latest.last?.verdict !== "too_late") return describeCall(latest.last);
    return say(
      sentences(describeCall(latest.last_right), latest.last.player === visit.seat && t("room_just_late")),
    );
  }

  /** @param {RoomRace} race */
  function stage(race) {
    if (!race.view) {
      const count = Math.max(1, Math.ceil((race.waitsUntil - performance.now()) / 1000));
      return {
        stage: v(
          "div",
          { class: "stack" },
          v("p", { class: "countdown" }, String(count)),
          !isClass && roster(visit),
        ),
      };
    }
    const winners = race.winners?.map((seat) => race.seats[seat]);
    const ending =
      winners &&
      (isClass
        ? runResult(visit, race)
        : coveringResult(winners, statusText(race), roster(visit, connection.scores?.counts)));
    // Only in Hot Potato is one card the player's own, among many.
    const enlargesFirst = setup.kind === "race" && setup.variant === "potato";
    return {
      stage: raceTable(race, frame.room, { isWatched: visit.seat === undefined, enlargesFirst }),
      ending,
    };
  }

  function strip() {
    if (!isClass)
      return (
        connection.scores && [
          cardCounts(visit.players, connection.scores.counts),
          roundShown(race?.latest?.table),
        ]
      );
    const count = race?.latest?.table?.count;
    return (
      !race?.winners &&
      count !== undefined &&
      v("span", { class: "seat" }, v("b", {}, t("alone_left", { count })))
    );
  }

  /** @returns {Parts} */
  function describe() {
    const isOver = Boolean(connection.room?.is_over);
    return {
      title: titleOf(setup),
      links: [],
      rules: [t("dobble_rules_match"), aimOf(setup), t("room_rules_fair")],
      strip: strip(),
      status: race ? statusText(race) : t("room_fetching_deck"),
      ...(race ? stage(race) : { stage: v("progress", { "aria-label": t("room_fetching_deck") }) }),
      isWide: true,
      note: v("p", {}, visit.seat === undefined ? t("room_you_watch") : !race?.winners && aimOf(setup)),
      tools: [
        visit.isOpener &&
          tool("again", t("game_play_again"), () => isOver && visit.act({ do: "start" }), {
            class: isOver ? "tool main" : "tool",
            "aria-disabled": !isOver,
          }),
        otherGameTool(visit),
        roomTool(visit, frame),
      ],
    };
  }

  /** Draws the screen, and again at each second of a countdown and at the end of a pause. */
  function draw() {
    const latest = connection.own?.table;
    race ??= visit.deck && new RoomRace(visit, visit.deck, isClass);
    if (race && latest?.kind === "cards" && latest !== race.latest) {
      race.show(latest);
      const progress = { winners: race.winners, last: latest.last, calls: latest.calls };
      const { names, language } = race.deck;
      // A name lists a symbol's further faces after a slash, and those may be in another language.
      if (lastProgress)
        playSound(race.seats, progress, lastProgress, (symbol) => [names[symbol].split(" / ")[0], language]);
      lastProgress = progress;
    }
    clearTimeout(timer);
    const wait = (race?.waitsUntil ?? 0) - performance.now();
    frame.draw();
    if (wait > 0 && !leaveSignal.aborted) timer = window.setTimeout(draw, (wait % 1000) + 1);
  }

  addEventListener("keydown", callByNumber, { signal: leaveSignal });
  return draw;
}
