// A pupil's board in a tournament.
import { Frame, mainButton } from "../games/frame.js";
import { helpPanel } from "../games/help.js";
import * as table from "../games/table.js";
import { button } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { message, say, sentences, t } from "../words/say.js";
import { roomTool } from "./people.js";
import { RoomMatch } from "./room-match.js";
import { inPoints, ranked } from "./standings.js";

/** @import { Parts } from "../games/frame.js" */
/** @import { PageGame } from "../games/types.js" */
/** @import { Visit } from "./visit.js" */

/**
 * Sets up a pupil's screen in a tournament, and gives the function that draws it.
 * @param {HTMLElement} root
 * @param {Visit} visit
 * @param {AbortSignal} leaveSignal
 * @param {PageGame} game
 */
export function ownBoard(root, visit, leaveSignal, game) {
  const { connection } = visit;
  const frame = new Frame(root, leaveSignal, describe);
  const board = () => (connection.own?.table?.kind === "board" ? connection.own.table : undefined);
  const sides = () => visit.sidesOf(board() ?? { seats: [null, null] });
  const match = new RoomMatch(game, visit, leaveSignal, sides);
  const isOver = () => Boolean(match.view?.winners || connection.room?.is_over);

  function actions() {
    const review = button(t("turn_review"), () => match.showHelp("review"), { key: "review" });
    if (isOver()) return review;
    if (!match.view?.is_round_over) return match.isOwnTurn ? table.moveActions(match) : null;
    const next = () =>
      connection.isSending("propose") || visit.act({ do: "propose", what: "next_round", step: match.step });
    return [mainButton("next", t("round_next"), next), review];
  }

  /** What the pupil is waiting for, if that is not simply a move. */
  function remark() {
    const own = isOver() && ranked(visit).find(({ isHere }) => isHere);
    if (own) {
      const place = connection.room?.shows_ranks && message("pairs_place", { place: own.place });
      return sentences(
        message("pairs_points", { points: inPoints(own.points) }),
        place,
        message("pairs_wait"),
      );
    }
    const away = sides().find(({ member }) => member?.is_connected === false);
    return away && message("room_is_away", { name: away.who.name });
  }

  /** @returns {Parts} */
  function describe() {
    const [scores, said] = [table.scores(match, frame), remark()];
    const wasStopped = isOver() && !match.view?.winners;
    return {
      title: t("pairs_title", { game: game.title(), round: connection.room?.round ?? 0 }),
      links: [],
      rules: [...match.rules, t("pairs_aim")],
      strip: table.seats(match),
      status: connection.trouble
        ? say(connection.trouble)
        : wasStopped
          ? t("class_ended")
          : table.status(match),
      ...table.stage(match, frame),
      note: said ? v("p", { class: "hint" }, say(said)) : table.note(match),
      actions: actions(),
      tools: [scores.tool, roomTool(visit, frame)],
      help: helpPanel(match) ?? scores.panel,
    };
  }

  return () => {
    const latest = board();
    match.board = latest?.index ?? 0;
    if (!latest || !match.follow(latest)) frame.draw();
  };
}
