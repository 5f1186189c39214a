// A class game as its teacher sees it: everyone's progress, and afterwards what was hard.
import { seconds } from "../dobble/alone.js";
import { download } from "../files.js";
import { button, checkbox } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { catalogue, t } from "../words/say.js";
import { spaced } from "./keys.js";
import { confirmButton, invitation, leaveButton, people } from "./people.js";

/** @import { SymbolReport } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/**
 * The pupils, with the furthest first, and among those the quickest. Equals share a place.
 * @param {Visit} visit
 */
export function ranked({ players, connection: { scores } }) {
  const pupils = players.flatMap(({ seat, member, isHere }) =>
    member && scores ? { member, isHere, found: scores.counts[seat], time: scores.times[seat] } : [],
  );
  /** @type {(a: (typeof pupils)[0], b: (typeof pupils)[0]) => number} */
  const order = (a, b) => b.found - a.found || a.time - b.time;
  return pupils
    .toSorted(order)
    .map((pupil) => ({ ...pupil, place: 1 + pupils.filter((other) => order(other, pupil) < 0).length }));
}

/** @param {Visit} visit */
function progress(visit) {
  const { room, scores } = visit.connection;
  const [all, pupils] = [scores?.length ?? 0, ranked(visit)];
  if (!room?.shows_ranks) pupils.sort((a, b) => a.member.name.localeCompare(b.member.name, catalogue.code));
  const done = pupils.filter(({ found }) => found === all).length;
  const together = t("class_together", { done, pupils: pupils.length });
  const rows = pupils.map(({ member, found, time, place }) =>
    v(
      "li",
      { key: member.id, class: `${found === all ? "done" : ""} ${member.is_connected ? "" : "away"}` },
      room?.shows_ranks && v("b", {}, `${place}.`),
      v("bdi", {}, member.name),
      !member.is_connected && v("span", { class: "soft" }, t("room_role", { choice: "away" })),
      room?.shows_ranks && found === all && v("span", { class: "soft" }, seconds(time)),
      v("progress", { value: found, max: all, "aria-label": t("class_found", { found, all }) }),
    ),
  );
  const sum = pupils.reduce((total, { found }) => total + found, 0);
  return [
    v("h2", {}, together),
    v("progress", {
      class: "whole-class",
      value: sum,
      max: all * pupils.length || 1,
      "aria-label": together,
    }),
    v("ul", { class: "pupils" }, rows),
  ];
}

/**
 * The table of what was hard. The names of those who missed a symbol are only in the CSV file, since the
 * class sees this screen.
 * @param {Visit} visit
 * @param {SymbolReport[]} symbols
 */
function report(visit, symbols) {
  const save = async () => download(`${t("class_file")}.csv`, await visit.fetch("report"), "text/csv");
  const headings = [t("class_symbol"), t("class_missed"), t("class_time")];
  const rows = symbols.map(({ name, drawing, pupils, missed_by, time }) =>
    v(
      "tr",
      {},
      v("td", {}, visit.deck && v("img", { src: visit.deck.urls[drawing], alt: "" }), v("bdi", {}, name)),
      v(
        "td",
        { class: missed_by.length > 0 ? "bad" : null },
        t("class_found", { found: missed_by.length, all: pupils }),
      ),
      v("td", {}, time === null ? "–" : seconds(time)),
    ),
  );
  return v(
    "section",
    { key: "report", class: "panel stack" },
    v(
      "div",
      { class: "row heading" },
      v("h2", {}, t("class_report")),
      button(t("class_save"), save, { class: "main" }),
    ),
    v("p", { class: "soft" }, t("class_report_about")),
    v(
      "table",
      { class: "class-report" },
      v(
        "tr",
        {},
        headings.map((label) => v("th", { scope: "col" }, label)),
      ),
      rows,
    ),
  );
}

/** @param {Visit} visit */
function controls(visit) {
  const { room } = visit.connection;
  const showRanks = (/** @type {boolean} */ shows_ranks) => visit.act({ do: "show_ranks", shows_ranks });
  return v(
    "div",
    { key: String(room?.is_over), class: "row" },
    checkbox(t("class_show_ranks"), Boolean(room?.shows_ranks), showRanks),
    room?.is_over
      ? [
          confirmButton(visit, t("game_play_again"), t("class_report_goes"), { do: "start" }),
          confirmButton(visit, t("room_other_game"), t("class_report_goes"), { do: "discard" }),
        ]
      : confirmButton(visit, t("room_stop"), t("class_stop_asked"), { do: "stop" }),
  );
}

/**
 * Sets up the teacher's screen, and gives the function that draws it.
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export function projector(root, visit) {
  const { connection } = visit;
  let wasOver = false;
  root.className = "stack";
  return () => {
    const table = connection.own?.table;
    // The question whether to end the game must not turn into one about its report.
    const isOver = Boolean(connection.room?.is_over);
    if (isOver !== wasOver) visit.confirming = "";
    wasOver = isOver;
    patch(
      root,
      v("h1", { tabindex: -1 }, t("room_named", { code: spaced(connection.code) })),
      v("p", { class: "bad", role: "status" }, !connection.isOnline && t("room_reconnecting")),
      visit.invitations?.[0] &&
        !connection.room?.is_locked &&
        v("p", {}, t("class_join_at", { address: visit.invitations[0].address })),
      visit.isOpener ? controls(visit) : v("p", {}, t("room_you_watch")),
      table?.kind === "report" && report(visit, table.symbols),
      v("section", { class: "panel stack" }, progress(visit)),
      v(
        "details",
        { class: "panel" },
        v("summary", {}, t("room_people", { count: visit.members.length })),
        v("div", { class: "stack" }, invitation(visit), people(visit), leaveButton(visit)),
      ),
    );
  };
}
