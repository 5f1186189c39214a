// Dobble against others or against the clock. It opens on a game that a beginner can win.
import { nameOf } from "../cards.js";
import { closeDialog } from "../controls.js";
import { alertArea, fill } from "../dom.js";
import { bestTime, keepTime, runResult, seconds } from "../dobble/alone.js";
import { deckToPlay } from "../dobble/decks.js";
import { Race } from "../dobble/race.js";
import { DECKS, GAMES, openSetup } from "../dobble/setup.js";
import { raceTable } from "../dobble/table.js";
import { Frame, tool } from "../games/frame.js";
import { portrait } from "../games/icons.js";
import { waysToLearn } from "../games/links.js";
import { result } from "../games/result.js";
import { rulesOf } from "../games/rules.js";
import { sound } from "../games/sounds.js";
import { v } from "../patch.js";
import { Refusal } from "../refusal.js";
import { recall, remember } from "../remembered.js";
import { allOf, t } from "../words/say.js";

/** @import { RaceView } from "../types.js" */
/** @import { Chosen } from "../dobble/race.js" */
/** @import { Parts } from "../games/frame.js" */

/** @type {Chosen} */
const FIRST_GAME = { game: "well", people: "1", computers: "1", pace: "child", deck: "4" };
/** Milliseconds between two drawings of the running time. */
const TICK = 100;

/** @param {Race} race @param {RaceView} view */
function news({ seats, deck, chosen }, { last, winners, time, seats: [first] }) {
  if (winners && chosen.game === "solo") return t("alone_finished", { time: seconds(time) });
  if (winners?.length === 1) return t("turn_wins", seats[winners[0]].who);
  if (winners) return t("race_tie", { names: allOf(winners.map((seat) => seats[seat].who.name)) });
  if (!last) return t("race_go");
  if (!first.is_in && seats[1]?.isComputer) return t("race_waiting");
  const [{ who }, symbol] = [seats[last.player], nameOf(deck, deck.document.printed[last.symbol])];
  if (last.verdict === "right") return t("race_right", { ...who, symbol });
  if (last.verdict === "wrong") return t("race_wrong", { ...who, symbol });
  return t("race_late", { name: who.name });
}

/** Each player's cards, or the time and the matches that are left. @param {Race} race @param {RaceView} view */
function scores(race, view) {
  if (race.chosen.game === "solo") {
    const best = bestTime(race);
    const texts = [
      seconds(race.time),
      t("alone_left", { count: view.seats[0].count }),
      best ? `★ ${seconds(best)}` : "",
    ];
    return texts.map((text) => text && v("span", { class: "seat" }, v("b", {}, text)));
  }
  return race.seats.map(({ seat, isComputer, who }) => {
    const cards = view.seats[seat].count;
    const label = t("race_score", { name: who.name, cards });
    return v(
      "span",
      { class: "seat", role: "img", "aria-label": label, title: label },
      portrait(seat, isComputer),
      v("b", {}, String(cards)),
    );
  });
}

/** @param {Race} race @param {RaceView} view @param {RaceView} before */
function playSound({ seats }, { winners, last, calls }, before) {
  if (winners && !before.winners)
    return sound(winners.some((seat) => !seats[seat].isComputer) ? "win" : "loss");
  if (calls === before.calls || !last) return;
  if (last.verdict === "right") sound(seats[last.player].isComputer ? "move" : "right");
  if (last.verdict === "wrong" && !seats[last.player].isComputer) sound("wrong");
}

/** The game that this tab played last, with what the link says. @param {URLSearchParams} link @returns {Chosen} */
function firstChoice(link) {
  /** @type {Chosen} */
  const last = { ...FIRST_GAME, ...JSON.parse(recall("dobble") || "{}") };
  const game = GAMES.find((name) => name === link.get("game")) ?? (last.game === "solo" ? "well" : last.game);
  return { ...last, game, deck: DECKS.find((name) => name === link.get("deck")) ?? last.deck };
}

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} left @param {{ race?: Race }} kept */
export function dobble(screen, link, left, kept) {
  const frame = new Frame(screen, left, describe);
  let chosen = kept.race?.chosen ?? firstChoice(link);
  /** The share of the cards that is laid out, while a game is being got ready. @type {number | undefined} */
  let readiness;
  let preparing = new AbortController();

  const setUp = () => openSetup(frame, chosen, start, { isUnderWay: kept.race?.isUnderWay });

  /** @param {Race} race */
  function takeUp(race) {
    [kept.race, chosen, readiness] = [race, race.chosen, undefined];
    race.onview = (view, before) => {
      if (view.winners && chosen.game === "solo") keepTime(race, view);
      if (before) playSound(race, view, before);
      frame.draw();
    };
    race.hold("dialog", screen.querySelector("dialog[open]") !== null);
    race.hold("away", document.hidden);
    race.hold("loading", false);
    frame.draw();
  }

  /** A choice that is refused leaves the present game as it is. @param {Chosen} wanted @param {boolean} [waitsForFirstCall] */
  async function start(wanted, waitsForFirstCall = false) {
    preparing.abort();
    preparing = new AbortController();
    const signal = AbortSignal.any([left, preparing.signal]);
    const progress = (/** @type {number} */ share) => {
      readiness = share;
      frame.draw();
    };
    kept.race?.hold("loading", true);
    closeDialog();
    if (kept.race) fill(alertArea);
    progress(0);
    try {
      const race = new Race(await deckToPlay(wanted.deck, progress, signal), wanted);
      await race.deal();
      signal.throwIfAborted();
      kept.race?.stop();
      remember("dobble", JSON.stringify(wanted));
      history.replaceState(null, "", wanted.game === "solo" ? "#/dobble?game=solo" : "#/dobble");
      race.hold("first look", waitsForFirstCall && wanted.game !== "solo");
      takeUp(race);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      readiness = undefined;
      openSetup(frame, wanted, start, { refusal: error.reason, isUnderWay: kept.race?.isUnderWay });
      kept.race?.hold("loading", false);
    }
  }

  /** @param {Race} race @param {RaceView} view */
  function stage(race, view) {
    const isHidden =
      !view.winners &&
      /** @type {const} */ (["dialog", "away", "asked"]).some((reason) => race.reasons.has(reason));
    const winners = view.winners?.map((seat) => race.seats[seat]);
    const ending =
      winners && (chosen.game === "solo" ? runResult(race, view) : result(winners, news(race, view)));
    return [raceTable(race, frame.room, isHidden), ending];
  }

  /** @returns {Parts} */
  function describe() {
    const race = readiness === undefined ? kept.race : undefined;
    const view = race?.view;
    const isPaused = Boolean(race?.reasons.has("asked"));
    const again = () => frame.startAnew(Boolean(race?.isUnderWay), () => start(chosen));
    const togglePause = () => {
      race?.hold("asked", !isPaused && !view?.winners);
      frame.draw();
    };
    const progress =
      readiness !== undefined &&
      v("progress", { value: readiness, max: 1, "aria-label": t("dobble_packing") });
    return {
      title: t("title", { choice: "dobble" }),
      links: [waysToLearn("dobble")[0], { href: "#/plane", label: t("title", { choice: "plane" }) }],
      rules: [...rulesOf("dobble"), t("dobble_aim", { choice: chosen.game })],
      setUp,
      strip: race && view && scores(race, view),
      status: progress
        ? t("dobble_packing")
        : isPaused
          ? t("match_paused")
          : race && view
            ? news(race, view)
            : "",
      stage: race && view ? stage(race, view) : progress,
      note: v("p", {}, t("dobble_aim", { choice: chosen.game })),
      tools: [
        tool("pause", t("race_pause"), togglePause, {
          "aria-pressed": isPaused,
          "aria-disabled": !view || Boolean(view.winners),
        }),
        tool("again", t("turn_again"), again, { class: view?.winners ? "tool main" : "tool" }),
      ],
    };
  }

  /** A number calls that symbol of the card with the focus, or else of the first player's last card. @param {KeyboardEvent} event */
  function callByNumber({ key, repeat }) {
    const own = [...screen.querySelectorAll('.race:not([inert]) [data-seat="0"] .card')];
    const card = document.activeElement?.closest(".card") ?? own.at(-1);
    if (/^[1-9]$/.test(key) && !repeat) card?.querySelectorAll("button")[Number(key) - 1]?.click();
  }

  frame.ondialog = (isOpen) => kept.race?.hold("dialog", isOpen);
  addEventListener("keydown", callByNumber, { signal: left });
  document.addEventListener("visibilitychange", () => kept.race?.hold("away", document.hidden), {
    signal: left,
  });
  const ticking = setInterval(
    () => chosen.game === "solo" && kept.race?.reasons.size === 0 && !kept.race.view?.winners && frame.draw(),
    TICK,
  );
  left.addEventListener("abort", () => {
    clearInterval(ticking);
    kept.race?.hold("away", true);
  });
  return kept.race ? takeUp(kept.race) : start(chosen, true);
}
