// Dobble against others or against the clock. It opens on a game that a beginner can win.
import { nameOf, spokenName } from "../cards.js";
import { runResult, seconds } from "../dobble/alone.js";
import { challengeFrom, readChallenge } from "../dobble/challenge.js";
import { cardCounts, lastCall, playSound, roundShown, whoWon } from "../dobble/commentary.js";
import { bestTime, cardsKey, keepRun, missedSymbols } from "../dobble/deck-records.js";
import { deckToPlay } from "../dobble/decks.js";
import { Race } from "../dobble/race.js";
import { DECKS, GAMES, openSetup } from "../dobble/setup.js";
import { callByNumber, raceTable } from "../dobble/table.js";
import { keepRace, unfinishedRace } from "../dobble/unfinished.js";
import { Frame, mainButton, tool } from "../games/frame.js";
import { playWithOthers, waysToLearn } from "../games/links.js";
import { coveringResult } from "../games/result.js";
import { openSending } from "../games/sending.js";
import { dateIn, dobbleOf, markSolved } from "../progress/daily.js";
import { reasonOf, Refusal } from "../refusal.js";
import { recall, remember } from "../remembered.js";
import { anyOf } from "../signals.js";
import { clearAlert, warn } from "../ui/alert.js";
import { closeDialog } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { message, t } from "../words/say.js";

/** @import { RaceView } from "../types.js" */
/** @import { Chosen, Dealing } from "../dobble/race.js" */
/** @import { Parts } from "../games/frame.js" */

/** @type {Chosen} */
const FIRST_GAME = { game: "well", people: "1", computers: "1", pace: "child", deck: "4" };
/** The milliseconds between two drawings of the running time. */
const TICK = 100;

/** @param {Race} race @param {RaceView} view */
function statusText({ seats, deck, chosen, timeToBeat }, { last, winners, time, seats: [first] }) {
  if (timeToBeat && !last) return t("challenge_to_beat", { time: seconds(timeToBeat) });
  if (winners && chosen.game === "solo") return t("alone_finished", { time: seconds(time) });
  if (winners) return whoWon(seats, winners);
  if (last && !first.is_in && seats[1]?.isComputer) return t("race_waiting");
  return lastCall(seats, last, (symbol) => nameOf(deck, deck.document.printed[symbol]));
}

/**
 * Each player's number of cards, or in a run alone the time and the matches that are left.
 * @param {Race} race
 * @param {RaceView} view
 */
function scores(race, view) {
  if (race.chosen.game === "solo") {
    const best = race.timeToBeat ?? (!race.practises && bestTime(race));
    const texts = [
      seconds(race.time),
      t("alone_left", { count: view.seats[0].count }),
      best ? `★ ${seconds(best)}` : "",
    ];
    return texts.map((text) => text && v("span", { class: "seat" }, v("b", {}, text)));
  }
  const counts = view.seats.map(({ count }) => count);
  return [cardCounts(race.seats, counts), roundShown(view.seats[0])];
}

/**
 * The game that this tab played last, with what the link says.
 * @param {URLSearchParams} link
 * @returns {Chosen}
 */
function firstChoice(link) {
  /** @type {Chosen} */
  const last = { ...FIRST_GAME, ...JSON.parse(recall("dobble") || "{}") };
  const game = GAMES.find((name) => name === link.get("game")) ?? (last.game === "solo" ? "well" : last.game);
  return { ...last, game, deck: DECKS.find((name) => name === link.get("deck")) ?? last.deck };
}

/**
 * @param {HTMLElement} screen
 * @param {URLSearchParams} link
 * @param {AbortSignal} leaveSignal
 * @param {{ race?: Race }} kept
 */
export function dobble(screen, link, leaveSignal, kept) {
  const frame = new Frame(screen, leaveSignal, describe);
  let chosen = kept.race?.chosen ?? firstChoice(link);
  /** The share of the cards that is laid out, while a game is being got ready. @type {number | undefined} */
  let layoutProgress;
  let preparing = new AbortController();

  const setUp = () => openSetup(frame, chosen, start, { isUnderWay: kept.race?.isUnderWay });

  /** @param {Race} race */
  function showRace(race) {
    kept.race = race;
    chosen = race.chosen;
    layoutProgress = undefined;
    const address = location.hash;
    race.onlog = () => keepRace(race, address);
    race.onview = (view, before) => {
      if (view.winners && !before?.winners && chosen.game === "solo") keepRun(race, view);
      if (view.winners && race.date) markSolved("dobble", race.date);
      if (before)
        playSound(race.seats, view, before, (symbol) =>
          spokenName(race.deck, race.deck.document.printed[symbol]),
        );
      race.onlog();
      frame.draw();
    };
    race.hold("dialog", screen.querySelector("dialog[open]") !== null);
    race.hold("away", document.hidden);
    race.hold("loading", false);
    frame.draw();
  }

  /**
   * Starts a game. A choice that is refused leaves the present game as it is.
   * @param {Chosen} wanted
   * @param {{ waitsForFirstCall?: boolean, dealing?: Dealing, cards?: string }} [how] `cards` are those that
   *   the dealing's log was played with
   */
  async function start(wanted, { waitsForFirstCall = false, dealing = {}, cards } = {}) {
    preparing.abort();
    preparing = new AbortController();
    const signal = anyOf(leaveSignal, preparing.signal);
    const progress = (/** @type {number} */ share) => {
      layoutProgress = share;
      frame.draw();
    };
    kept.race?.hold("loading", true);
    closeDialog();
    if (kept.race) clearAlert();
    progress(0);
    try {
      const deck = await deckToPlay(wanted.deck, progress, signal);
      let race = new Race(deck, wanted, dealing);
      if (cards !== undefined && cards !== cardsKey(race)) {
        race = new Race(deck, wanted);
        warn(message("race_deck_changed"));
      }
      await race.deal();
      signal.throwIfAborted();
      kept.race?.stop();
      if (!race.isFromLink) {
        remember("dobble", JSON.stringify(wanted));
        history.replaceState(null, "", wanted.game === "solo" ? "#/dobble?game=solo" : "#/dobble");
      }
      // Whoever opens a link, or comes back to a race, is not yet looking for a match.
      race.hold("asked", race.isFromLink || cards !== undefined);
      race.hold("first look", waitsForFirstCall && wanted.game !== "solo");
      showRace(race);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (dealing.timeToBeat !== undefined) return dropChallenge(error);
      // There is then a game to play behind the dialog, and not an empty table.
      if (!kept.race && wanted !== FIRST_GAME) await start(FIRST_GAME, { waitsForFirstCall: true });
      layoutProgress = undefined;
      openSetup(frame, wanted, start, { refusal: error.reason, isUnderWay: kept.race?.isUnderWay });
      kept.race?.hold("loading", false);
    }
  }

  /** @param {unknown} error @returns {Promise<void>} */
  async function dropChallenge(error) {
    await start(firstChoice(link), { waitsForFirstCall: true });
    warn(reasonOf(error));
  }

  /** @param {string} text */
  function takeChallenge(text) {
    try {
      const { deck, seed, time } = readChallenge(text);
      return start({ ...chosen, game: "solo", deck }, { dealing: { seed, timeToBeat: time } });
    } catch (error) {
      return dropChallenge(error);
    }
  }

  /** @param {string} date */
  function startRunOfTheDay(date) {
    const { deck, seed } = dobbleOf(date);
    return start({ ...chosen, game: "solo", deck }, { dealing: { seed, date } });
  }

  /** @param {Race} race @param {RaceView} view */
  function stage(race, view) {
    const isHidden =
      !view.winners &&
      /** @type {const} */ (["dialog", "away", "asked"]).some((reason) => race.reasons.has(reason));
    const winners = view.winners?.map((seat) => race.seats[seat]);
    const ending =
      winners &&
      (chosen.game === "solo" ? runResult(race, view) : coveringResult(winners, statusText(race, view)));
    const isWaiting = race.reasons.has("asked") && !view.winners;
    const begin = () => {
      race.hold("asked", false);
      frame.draw();
    };
    const label = t(race.isFromLink && view.calls === 0 ? "turn_start" : "game_go_on");
    const onward = isWaiting && v("div", { class: "over-cards" }, mainButton("begin", label, begin));
    return { stage: [raceTable(race, frame.room, { isHidden }), onward], ending };
  }

  /** @returns {Parts} */
  function describe() {
    const race = layoutProgress === undefined ? kept.race : undefined;
    const view = race?.view;
    const isPaused = Boolean(race?.reasons.has("asked"));
    const again = () => frame.startAnew(Boolean(race?.isUnderWay), () => start(chosen));
    const missed = race && chosen.game === "solo" ? missedSymbols(race) : [];
    const practise = () =>
      frame.startAnew(Boolean(race?.isUnderWay), () => start(chosen, { dealing: { practises: missed } }));
    const togglePause = () => {
      race?.hold("asked", !isPaused && !view?.winners);
      frame.draw();
    };
    const progress =
      layoutProgress !== undefined &&
      v("progress", { value: layoutProgress, max: 1, "aria-label": t("dobble_packing") });
    const status = () => {
      if (progress) return t("dobble_packing");
      const awaitsStart = race?.isFromLink && !view?.calls;
      if (isPaused && !awaitsStart) return t("match_paused");
      return race && view ? statusText(race, view) : "";
    };
    const title = t("title", { choice: "dobble" });
    return {
      title: race?.date ? t("daily_title", { game: title }) : title,
      links: [
        playWithOthers("dobble"),
        waysToLearn("dobble")[0],
        { href: "#/plane", label: t("title", { choice: "plane" }) },
      ],
      rules: [t("dobble_rules_match"), t("dobble_rules_call"), t("dobble_aim", { choice: chosen.game })],
      setUp,
      strip: race && view && scores(race, view),
      status: status(),
      ...(race && view ? stage(race, view) : { stage: progress }),
      isWide: true,
      note: v("p", {}, t("dobble_aim", { choice: chosen.game })),
      tools: [
        tool("pause", t("race_pause"), togglePause, {
          "aria-pressed": isPaused,
          "aria-disabled": !view || Boolean(view.winners),
        }),
        tool("again", t("turn_again"), again, { class: view?.winners ? "tool main" : "tool" }),
        missed.length > 0 && tool("coach", t("alone_practise_missed", { count: missed.length }), practise),
        chosen.game === "solo" &&
          tool("send", t("challenge_send"), sendChallenge, {
            "aria-disabled": !view?.winners || Boolean(race?.practises),
          }),
      ],
    };
  }

  async function sendChallenge() {
    const { race } = kept;
    if (!race?.view?.winners || race.practises) return;
    const text = t("challenge_text", { time: seconds(race.view.time) });
    openSending(frame, t("challenge_send"), text, await challengeFrom(race, race.view.time, leaveSignal));
  }

  frame.ondialog = (isOpen) => kept.race?.hold("dialog", isOpen);
  addEventListener("keydown", callByNumber, { signal: leaveSignal });
  document.addEventListener("visibilitychange", () => kept.race?.hold("away", document.hidden), {
    signal: leaveSignal,
  });
  addEventListener("pagehide", () => kept.race?.hold("away", true), { signal: leaveSignal });
  const ticking = setInterval(
    () => chosen.game === "solo" && kept.race?.reasons.size === 0 && !kept.race.view?.winners && frame.draw(),
    TICK,
  );
  leaveSignal.addEventListener("abort", () => {
    clearInterval(ticking);
    kept.race?.hold("away", true);
  });
  if (kept.race) return showRace(kept.race);
  const date = link.has("daily") && dateIn(link);
  if (date) history.replaceState(null, "", `#/dobble?daily=${date}`);
  const unfinished = unfinishedRace();
  if (unfinished?.address === location.hash) return start(unfinished.chosen, unfinished);
  if (date) return startRunOfTheDay(date);
  const challenge = link.get("challenge");
  return challenge === null ? start(chosen, { waitsForFirstCall: true }) : takeChallenge(challenge);
}
