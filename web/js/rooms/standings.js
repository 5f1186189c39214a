// How each pupil of a class stands, for the projector.
import { seconds } from "../dobble/alone.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";
import { byName } from "./people.js";

/** @import { Visit } from "./visit.js" */

/**
 * The pupils, with the most points first, and among those the furthest and then the quickest. Equals share a place.
 * @param {Visit} visit
 */
export function ranked({ players, connection: { scores } }) {
  const pupils = players.flatMap(({ seat, member, isHere }) =>
    member && scores
      ? {
          member,
          isHere,
          done: scores.counts[seat] ?? 0,
          points: scores.points[seat] ?? 0,
          time: scores.times[seat] ?? 0,
        }
      : [],
  );
  /** @type {(a: (typeof pupils)[0], b: (typeof pupils)[0]) => number} */
  const order = (a, b) => b.points - a.points || b.done - a.done || a.time - b.time;
  return pupils
    .toSorted((a, b) => order(a, b) || byName(a.member, b.member))
    .map((pupil) => ({ ...pupil, place: 1 + pupils.filter((other) => order(other, pupil) < 0).length }));
}

/** A tournament's points, which the server counts in halves. @param {number} halves */
export const inPoints = (halves) =>
  halves % 2 === 0 ? String(halves / 2) : `${Math.floor(halves / 2) || ""}½`;

/** The table of a tournament. @param {Visit} visit */
export const pointsTable = (visit) =>
  v(
    "ul",
    { class: "names" },
    ranked(visit).map(({ member, points, place }) =>
      v(
        "li",
        { key: member.id },
        v("span", { class: "soft" }, `${place}.`),
        v("bdi", {}, member.name),
        v("b", {}, inPoints(points)),
      ),
    ),
  );

/** How far each pupil has come in a class game or a puzzle race. @param {Visit} visit */
export function progress(visit) {
  const { room, scores } = visit.connection;
  const [all, pupils] = [scores?.length ?? 0, ranked(visit)];
  if (!room?.shows_ranks) pupils.sort((a, b) => byName(a.member, b.member));
  const together = t("class_together", {
    done: pupils.filter(({ done }) => done === all).length,
    pupils: pupils.length,
  });
  const scoreOf = (/** @type {(typeof pupils)[0]} */ { done, points, time }) =>
    room?.setup.kind === "puzzles" ? `✓${points}` : done === all && seconds(time);
  const rows = pupils.map((pupil) => {
    const { member, done, place } = pupil;
    return v(
      "li",
      { key: member.id, class: `${done === all ? "done" : ""} ${member.is_connected ? "" : "away"}` },
      v(
        "p",
        {},
        room?.shows_ranks && v("b", {}, `${place}.`),
        v("bdi", {}, member.name),
        !member.is_connected && v("span", { class: "unseen" }, t("room_role", { choice: "away" })),
        room?.shows_ranks && v("span", { class: "soft" }, scoreOf(pupil)),
      ),
      v("progress", { value: done, max: all, "aria-label": t("class_found", { found: done, all }) }),
    );
  });
  const sum = pupils.reduce((total, { done }) => total + done, 0);
  return [
    v(
      "div",
      { class: "row" },
      v("h2", {}, together),
      v("progress", {
        class: "whole-class",
        value: sum,
        max: all * pupils.length || 1,
        "aria-label": together,
      }),
    ),
    v("ul", { class: "pupils" }, rows),
  ];
}
