// A class's game as its teacher sees it: how everyone stands, and afterwards what was hard.
import { gameNamed } from "../games/games.js";
import { button, checkbox } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { say, t } from "../words/say.js";
import { Boards } from "./boards.js";
import { spaced } from "./keys.js";
import { confirmButton, invitation, leaveButton, people } from "./people.js";
import { puzzlesReport, symbolsReport } from "./reports.js";
import { pointsTable, progress } from "./standings.js";

/** @import { RoomSetup } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/** The pixels at both sides of the page. */
const MARGINS = 32;

/** @param {Visit} visit */
function controls(visit) {
  const { room } = visit.connection;
  const showRanks = (/** @type {boolean} */ shows_ranks) => visit.act({ do: "show_ranks", shows_ranks });
  const whileUnderWay = () =>
    room?.setup.kind === "pairs"
      ? confirmButton(visit, t("pairs_end_round"), t("pairs_end_asked"), { do: "stop" })
      : confirmButton(visit, t("room_stop"), t("class_stop_asked"), { do: "stop" });
  const afterwards = () =>
    room?.setup.kind === "pairs"
      ? [
          button(t("pairs_next_round"), () => visit.act({ do: "start" }), { class: "small main" }),
          confirmButton(visit, t("room_other_game"), t("pairs_points_go"), { do: "discard" }),
        ]
      : [
          confirmButton(visit, t("game_play_again"), t("class_report_goes"), { do: "start" }),
          confirmButton(visit, t("room_other_game"), t("class_report_goes"), { do: "discard" }),
        ];
  return v(
    "div",
    { key: String(room?.is_over), class: "row" },
    checkbox(t("class_show_ranks"), Boolean(room?.shows_ranks), showRanks),
    room?.is_over ? afterwards() : whileUnderWay(),
  );
}

/**
 * Sets up the teacher's screen, and gives the function that draws it.
 * @param {HTMLElement} root
 * @param {Visit} visit
 * @param {AbortSignal} leaveSignal
 * @param {RoomSetup} setup
 */
export function projector(root, visit, leaveSignal, setup) {
  const { connection } = visit;
  const game = gameNamed("game" in setup ? setup.game : null);
  const boards = new Boards(visit, game);
  let wasOver = false;

  function content() {
    const [table, room] = [connection.own?.table, connection.room];
    if (table?.kind === "boards") {
      const showsTable = room?.shows_ranks && v("section", { class: "panel" }, pointsTable(visit));
      return [
        room?.is_over && showsTable,
        boards.describe(table.boards, document.documentElement.clientWidth - MARGINS),
        !room?.is_over && showsTable,
      ];
    }
    return [
      table?.kind === "report" && symbolsReport(visit, table.symbols),
      table?.kind === "missed" && puzzlesReport(visit, game, table.puzzles),
      v("section", { class: "panel stack" }, progress(visit)),
    ];
  }

  function draw() {
    const { room, own } = connection;
    // The question whether to end the game must not turn into one about its report.
    if (Boolean(room?.is_over) !== wasOver) visit.confirming = "";
    wasOver = Boolean(room?.is_over);
    const all = own?.table?.kind === "boards" && own.table.boards;
    patch(
      root,
      v(
        "div",
        { class: "row heading" },
        v("h1", { tabindex: -1 }, t("room_named", { code: spaced(connection.code) })),
        all &&
          v(
            "h2",
            {},
            t("pairs_round", {
              round: room?.round ?? 0,
              done: all.filter(({ view }) => view.winners).length,
              boards: all.length,
            }),
          ),
        visit.isOpener ? controls(visit) : v("p", {}, t("room_you_watch")),
      ),
      v("p", { class: "bad", role: "status" }, say(connection.trouble ?? "")),
      visit.invitations?.[0] &&
        !room?.is_locked &&
        v("p", {}, t("class_join_at", { address: visit.invitations[0].address })),
      content(),
      v(
        "details",
        { class: "panel" },
        v("summary", {}, t("room_people", { count: visit.members.length })),
        v("div", { class: "stack" }, invitation(visit), people(visit), leaveButton(visit)),
      ),
    );
  }

  root.className = "stack projector";
  document.body.classList.add("on-projector");
  leaveSignal.addEventListener("abort", () => document.body.classList.remove("on-projector"));
  addEventListener("resize", draw, { signal: leaveSignal });
  return draw;
}
