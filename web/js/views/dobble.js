// Dobble against others or against the clock. It opens on a game that a beginner can win.
import { nameOf } from "../cards.js";
import { bestTime, keepTime, runResult, seconds } from "../dobble/alone.js";
import { challengeFrom, readChallenge } from "../dobble/challenge.js";
import { cardCounts, lastCall, playSound, whoWon } from "../dobble/commentary.js";
import { deckToPlay } from "../dobble/decks.js";
import { Race } from "../dobble/race.js";
import { DECKS, GAMES, openSetup } from "../dobble/setup.js";
import { callByNumber, raceTable } from "../dobble/table.js";
import { Frame, mainButton, tool } from "../games/frame.js";
import { playWithOthers, waysToLearn } from "../games/links.js";
import { result } from "../games/result.js";
import { canSend, openSending } from "../games/sending.js";
import { reasonOf, Refusal } from "../refusal.js";
import { recall, remember } from "../remembered.js";
import { anyOf } from "../signals.js";
import { clearAlert, warn } from "../ui/alert.js";
import { closeDialog } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";

/** @import { RaceView } from "../types.js" */
/** @import { Challenge } from "../dobble/challenge.js" */
/** @import { Chosen } from "../dobble/race.js" */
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
    const best = race.timeToBeat ?? bestTime(race);
    const texts = [
      seconds(race.time),
      t("alone_left", { count: view.seats[0].count }),
      best ? `★ ${seconds(best)}` : "",
    ];
    return texts.map((text) => text && v("span", { class: "seat" }, v("b", {}, text)));
  }
  return cardCounts(
    race.seats,
    view.seats.map(({ count }) => count),
  );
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
    race.onview = (view, before) => {
      if (view.winners && chosen.game === "solo") keepTime(race, view);
      if (before) playSound(race.seats, view, before);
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
   * @param {{ waitsForFirstCall?: boolean, challenge?: Challenge }} [how]
   */
  async function start(wanted, { waitsForFirstCall = false, challenge } = {}) {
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
      const race = new Race(await deckToPlay(wanted.deck, progress, signal), wanted, challenge?.seed);
      race.timeToBeat = challenge?.time;
      await race.deal();
      signal.throwIfAborted();
      kept.race?.stop();
      if (!challenge) {
        remember("dobble", JSON.stringify(wanted));
        history.replaceState(null, "", wanted.game === "solo" ? "#/dobble?game=solo" : "#/dobble");
      }
      // Whoever opens a challenge is not yet looking for a match.
      race.hold("asked", Boolean(challenge));
      race.hold("first look", waitsForFirstCall && wanted.game !== "solo");
      showRace(race);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (challenge) return dropChallenge(error);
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
      const challenge = readChallenge(text);
      return start({ ...chosen, game: "solo", deck: challenge.deck }, { challenge });
    } catch (error) {
      return dropChallenge(error);
    }
  }

  /** @param {Race} race @param {RaceView} view */
  function stage(race, view) {
    const isHidden =
      !view.winners &&
      /** @type {const} */ (["dialog", "away", "asked"]).some((reason) => race.reasons.has(reason));
    const winners = view.winners?.map((seat) => race.seats[seat]);
    const ending =
      winners && (chosen.game === "solo" ? runResult(race, view) : result(winners, statusText(race, view)));
    const isWaiting = race.timeToBeat !== undefined && race.reasons.has("asked") && view.calls === 0;
    const begin = () => {
      race.hold("asked", false);
      frame.draw();
    };
    return [
      raceTable(race, frame.room, { isHidden }),
      isWaiting && v("div", { class: "over-cards" }, mainButton("begin", t("turn_start"), begin)),
      ending,
    ];
  }

  /** @returns {Parts} */
  function describe() {
    const race = layoutProgress === undefined ? kept.race : undefined;
    const view = race?.view;
    const isPaused = Boolean(race?.reasons.has("asked"));
    const again = () => frame.startAnew(Boolean(race?.isUnderWay), () => start(chosen));
    const togglePause = () => {
      race?.hold("asked", !isPaused && !view?.winners);
      frame.draw();
    };
    const progress =
      layoutProgress !== undefined &&
      v("progress", { value: layoutProgress, max: 1, "aria-label": t("dobble_packing") });
    const status = () => {
      if (progress) return t("dobble_packing");
      const awaitsChallengeStart = race?.timeToBeat && !view?.calls;
      if (isPaused && !awaitsChallengeStart) return t("match_paused");
      return race && view ? statusText(race, view) : "";
    };
    return {
      title: t("title", { choice: "dobble" }),
      links: [
        playWithOthers("dobble"),
        waysToLearn("dobble")[0],
        { href: "#/plane", label: t("title", { choice: "plane" }) },
      ],
      rules: [t("dobble_rules_match"), t("dobble_rules_call"), t("dobble_aim", { choice: chosen.game })],
      setUp,
      strip: race && view && scores(race, view),
      status: status(),
      stage: race && view ? stage(race, view) : progress,
      note: v("p", {}, t("dobble_aim", { choice: chosen.game })),
      tools: [
        tool("pause", t("race_pause"), togglePause, {
          "aria-pressed": isPaused,
          "aria-disabled": !view || Boolean(view.winners),
        }),
        tool("again", t("turn_again"), again, { class: view?.winners ? "tool main" : "tool" }),
        chosen.game === "solo" &&
          canSend() &&
          tool("send", t("challenge_send"), sendChallenge, { "aria-disabled": !view?.winners }),
      ],
    };
  }

  async function sendChallenge() {
    const { race } = kept;
    if (!race?.view?.winners) return;
    const text = t("challenge_text", { time: seconds(race.view.time) });
    openSending(frame, t("challenge_send"), text, await challengeFrom(race, race.view.time, leaveSignal));
  }

  frame.ondialog = (isOpen) => kept.race?.hold("dialog", isOpen);
  addEventListener("keydown", callByNumber, { signal: leaveSignal });
  document.addEventListener("visibilitychange", () => kept.race?.hold("away", document.hidden), {
    signal: leaveSignal,
  });
  const ticking = setInterval(
    () => chosen.game === "solo" && kept.race?.reasons.size === 0 && !kept.race.view?.winners && frame.draw(),
    TICK,
  );
  leaveSignal.addEventListener("abort", () => {
    clearInterval(ticking);
    kept.race?.hold("away", true);
  });
  if (kept.race) return showRace(kept.race);
  const challenge = link.get("challenge");
  return challenge === null ? start(chosen, { waitsForFirstCall: true }) : takeChallenge(challenge);
}
