// A game with turns in a room, for a player or an onlooker.
import { Frame, mainButton, tool } from "../games/frame.js";
import { helpPanel } from "../games/help.js";
import * as table from "../games/table.js";
import { button } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { message, say, t } from "../words/say.js";
import { otherGameTool, roomTool } from "./people.js";
import { RoomMatch } from "./room-match.js";

/** @import { PageGame } from "../games/types.js" */
/** @import { Parts } from "../games/frame.js" */
/** @import { Proposed } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/**
 * Sets up the screen of a game with turns in a room, and gives the function that draws it.
 * @param {HTMLElement} root
 * @param {Visit} visit
 * @param {AbortSignal} leaveSignal
 * @param {PageGame} game
 */
export function turnsInRoom(root, visit, leaveSignal, game) {
  const { connection } = visit;
  const frame = new Frame(root, leaveSignal, describe);
  const match = new RoomMatch(game, visit, leaveSignal, () => visit.players);
  const state = () => (connection.own?.table?.kind === "turns" ? connection.own.table : undefined);
  const propose = (/** @type {Proposed} */ what) =>
    connection.isSending("propose") || visit.act({ do: "propose", what, step: match.step });
  const allowUndo = () =>
    connection.isSending("allow_undo") || visit.act({ do: "allow_undo", step: match.step });
  const decline = () => visit.act({ do: "decline" });

  function actions() {
    const [{ view }, proposal] = [match, state()?.proposal];
    const review = button(t("turn_review"), () => match.showHelp("review"), { key: "review" });
    if (!view || visit.seat === undefined) return view?.is_round_over && review;
    if (proposal?.what === "undo" && proposal.seat !== visit.seat)
      return [
        mainButton("allow", t("room_allow"), allowUndo),
        button(t("room_refuse"), decline, { key: "refuse" }),
      ];
    if (proposal?.seat === visit.seat)
      return [button(t("room_never_mind"), decline, { key: "withdraw" }), view.is_round_over && review];
    if (!view.is_round_over) return view.to_move === visit.seat ? table.moveActions(match) : null;
    if (connection.room?.gone.length) return review;
    return [
      view.winners
        ? mainButton("rematch", t("room_rematch"), () => propose("rematch"))
        : mainButton("next", t("round_next"), () => propose("next_round")),
      review,
    ];
  }

  /** What one player is waiting for, or else who is missing. */
  function remark() {
    const proposal = state()?.proposal;
    const away = visit.players.find(({ member }) => !member?.is_connected);
    if (proposal && proposal.seat !== visit.seat)
      return message("room_proposed", { what: proposal.what, name: visit.players[proposal.seat].who.name });
    if (away && connection.room?.gone.length) return message("room_has_gone", { name: away.who.name });
    if (away) return message("room_is_away", { name: away.who.name });
    if (proposal) return message("room_awaits_answer", { name: visit.players[1 - proposal.seat].who.name });
    return visit.seat === undefined ? message("room_you_watch") : undefined;
  }

  /** @returns {Parts} */
  function describe() {
    const scores = table.scores(match, frame);
    const [mayUndo, said] = [Boolean(match.view?.may_undo && !match.view.winners), remark()];
    return {
      title: game.title(),
      links: [],
      rules: match.rules,
      strip: table.seats(match),
      status: connection.trouble ? say(connection.trouble) : table.status(match),
      ...table.stage(match, frame),
      note: said ? v("p", { class: "hint" }, say(said)) : table.note(match),
      actions: actions() ?? null,
      tools: [
        visit.seat !== undefined &&
          tool("undo", t("undo"), () => mayUndo && !state()?.proposal && propose("undo"), {
            "aria-disabled": !mayUndo,
          }),
        scores.tool,
        otherGameTool(visit),
        roomTool(visit, frame),
      ],
      help: helpPanel(match, state()?.proposal && said) ?? scores.panel,
    };
  }

  return () => {
    const latest = state();
    if (!latest || !match.follow(latest)) frame.draw();
  };
}
