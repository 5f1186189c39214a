// A pupil's screen in a puzzle race.
import { Frame, mainButton } from "../games/frame.js";
import { coveringResult, result } from "../games/result.js";
import { sound } from "../games/sounds.js";
import * as table from "../games/table.js";
import { againstComputer } from "../players.js";
import { v } from "../ui/patch.js";
import { message, say, sentences, t } from "../words/say.js";
import { roomTool } from "./people.js";
import { RoomMatch } from "./room-match.js";
import { ranked } from "./standings.js";

/** @import { Parts } from "../games/frame.js" */
/** @import { PageGame } from "../games/types.js" */
/** @import { Visit } from "./visit.js" */

/**
 * Sets up a pupil's screen in a puzzle race, and gives the function that draws it.
 * @param {HTMLElement} root
 * @param {Visit} visit
 * @param {AbortSignal} leaveSignal
 * @param {PageGame} game
 */
export function puzzleRace(root, visit, leaveSignal, game) {
  const { connection } = visit;
  const frame = new Frame(root, leaveSignal, describe);
  const state = () => (connection.own?.table?.kind === "puzzle" ? connection.own.table : undefined);
  /**
   * Whether the puzzle on the screen was answered wrongly. It stays there with its solution, until the pupil
   * goes on.
   */
  let showsSolution = false;
  /** How many answers the server had when it was last heard from. @type {number | undefined} */
  let answered;
  const sides = () => againstComputer().map((side) => ({ ...side, isHere: side.isHere && !showsSolution }));
  const match = new RoomMatch(game, visit, leaveSignal, sides);

  function goOn() {
    showsSolution = false;
    draw();
  }

  /** @returns {Partial<Parts>} */
  function finished() {
    const { room, scores } = connection;
    const own = ranked(visit).find(({ isHere }) => isHere);
    const score = t("puzzle_race_right", { right: own?.points ?? 0, all: scores?.length ?? 0 });
    const isFlawless = own?.points === scores?.length;
    return {
      status: t(state()?.view ? "class_ended" : "class_done"),
      stage: null,
      ending: coveringResult(
        isFlawless ? againstComputer().slice(0, 1) : [],
        score,
        own && room?.shows_ranks && v("p", {}, t("class_place", { place: own.place })),
        !room?.is_over && v("p", {}, t("class_others_play")),
      ),
      actions: null,
    };
  }

  /** @returns {Partial<Parts>} */
  function underWay() {
    const [answer, solution] = state()?.last ?? [];
    if (!showsSolution)
      return {
        status: say(sentences(answer?.is_right && message("puzzle_right"), message("puzzle_race_find"))),
        note: table.note(match),
        actions: table.moveActions(match),
      };
    return {
      status: t("puzzle_wrong"),
      ending: result([], t("puzzle_race_solution"), v("p", {}, say(solution ?? ""))),
      actions: mainButton("next", t(state()?.view ? "puzzle_next" : "run_see_result"), goOn),
    };
  }

  /** @returns {Parts} */
  function describe() {
    const [latest, all] = [state(), connection.scores?.length ?? 0];
    const isFinished = !showsSolution && latest !== undefined && (!latest.view || connection.room?.is_over);
    const number = Math.min(all, (latest?.step ?? 0) + (showsSolution ? 0 : 1));
    return {
      title: t("room_way", { choice: "puzzles" }),
      links: [],
      rules: [t("puzzle_race_aim"), ...match.rules],
      strip:
        !isFinished && v("span", { class: "seat" }, v("b", {}, t("class_found", { found: number, all }))),
      status: "",
      ...table.stage(match, frame),
      tools: roomTool(visit, frame),
      ...(isFinished ? finished() : underWay()),
      ...(connection.trouble && { status: say(connection.trouble) }),
    };
  }

  function draw() {
    const latest = state();
    if (latest?.last && answered !== undefined && latest.step !== answered) {
      showsSolution = !latest.last[0].is_right;
      sound(showsSolution ? "wrong" : "right");
    }
    answered = latest?.step;
    if (showsSolution) match.tried = undefined;
    if (!latest?.view || showsSolution || !match.follow({ view: latest.view, step: latest.step }))
      frame.draw();
  }

  return draw;
}
