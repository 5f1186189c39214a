// A room before its game: the way in, the people, and what they are going to play.
import { GAMES } from "../dobble/setup.js";
import { fieldsFor } from "../games/fields.js";
import { gameNamed, gameTitles } from "../games/games.js";
import { button, labelled, numbers, select } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { labels, say, t } from "../words/say.js";
import { spaced } from "./keys.js";
import { invitation, leaveButton, people } from "./people.js";

/** @import { Message, RoomSetup, SettingTexts, Variant } from "../types.js" */
/** @import { Visit } from "./visit.js" */

export const USUAL_MATCHES = 15;
const LENGTHS = [5, 10, USUAL_MATCHES, 20, 30, 60];
/** The others are told of a setting once the opener has stopped typing for this many milliseconds. */
const TYPING = 500;

/** @param {RoomSetup} setup */
export function titleOf(setup) {
  if (setup.kind === "turns") return gameNamed(setup.game).title();
  return setup.kind === "race" ? t("dobble_game", { choice: setup.variant }) : t("class_game");
}

/** @param {RoomSetup} setup */
export function aimOf(setup) {
  if (setup.kind === "turns") return gameNamed(setup.game).howToMove();
  return setup.kind === "race" ? t("dobble_aim", { choice: setup.variant }) : t("class_aim");
}

/** @param {Visit} visit @param {RoomSetup} setup @param {(setup: RoomSetup) => void} choose */
function turnFields(visit, setup, choose) {
  if (setup.kind !== "turns") return null;
  const { settings } = setup;
  const change = (/** @type {SettingTexts} */ changes) =>
    choose({ ...setup, settings: { ...settings, ...changes } });
  const [game, fields] = [gameNamed(setup.game), fieldsFor(settings, change)];
  const names = visit.members.filter(({ would_play }) => would_play).map(({ name }) => name);
  const name = (/** @type {number} */ seat) =>
    names[seat] ?? t("player_name", { who: "player", number: seat + 1 });
  const switchTo = (/** @type {string} */ other) => choose({ kind: "turns", game: other, settings: {} });
  // The settings of a game that has just been chosen are not known until the server has filled them in.
  const isKnown = "second" in settings;
  return [
    v(
      "div",
      { class: "fields" },
      labelled(t("dobble_field_game"), select(gameTitles(), setup.game, switchTo)),
      isKnown && fields.list("second", t("turn_first"), { "": name(0), 1: name(1) }),
      isKnown && game.roomFields?.(fields),
    ),
    isKnown && game.fields(fields),
  ];
}

/** @param {RoomSetup} setup @param {(setup: RoomSetup) => void} choose */
function dobbleFields(setup, choose) {
  if (setup.kind === "turns") return null;
  const races = labels(
    "dobble_game",
    GAMES.filter((game) => game !== "solo"),
  );
  const switchTo = (/** @type {string} */ game) =>
    choose(
      game === "class"
        ? { kind: "class", matches: USUAL_MATCHES }
        : { kind: "race", variant: /** @type {Variant} */ (game) },
    );
  const setLength = (/** @type {string} */ matches) => choose({ kind: "class", matches: Number(matches) });
  const present = setup.kind === "race" ? setup.variant : "class";
  return v(
    "div",
    { class: "fields" },
    labelled(t("dobble_field_game"), select({ ...races, class: t("class_game") }, present, switchTo)),
    setup.kind === "class" &&
      labelled(t("class_length"), select(numbers(LENGTHS), String(setup.matches), setLength)),
  );
}

/**
 * Sets up the lobby, and gives the function that draws it.
 * @param {HTMLElement} root
 * @param {Visit} visit
 * @param {AbortSignal} leaveSignal
 */
export function lobby(root, visit, leaveSignal) {
  const { connection } = visit;
  /** What the opener has chosen, until the server has taken it. @type {RoomSetup | undefined} */
  let draft;
  /** @type {Message | undefined} */
  let refusal;
  let typing = 0;
  let isStarting = false;

  async function sendDraft() {
    clearTimeout(typing);
    const sent = draft;
    if (!sent) return;
    const answer = await connection.send({ do: "set_up", setup: sent });
    if (draft !== sent) return;
    refusal = answer;
    if (!refusal) draft = undefined;
    draw();
  }

  /** @param {RoomSetup} setup */
  function choose(setup) {
    [draft, refusal] = [setup, undefined];
    clearTimeout(typing);
    typing = window.setTimeout(sendDraft, document.activeElement?.matches("input:not([type])") ? TYPING : 0);
    draw();
  }

  async function start() {
    if (isStarting) return;
    isStarting = true;
    await sendDraft();
    if (!refusal) await visit.act({ do: "start" });
    isStarting = false;
  }

  /** @param {RoomSetup} setup */
  function game(setup) {
    const mayStart = Boolean(connection.room?.may_start);
    if (!visit.isOpener) {
      const waiting = t("room_waiting_for_start", { name: visit.members[0].name });
      return [v("h2", {}, titleOf(setup)), v("p", {}, aimOf(setup)), v("p", { class: "good" }, waiting)];
    }
    return [
      v(
        "div",
        { class: "row heading" },
        v("h2", {}, titleOf(setup)),
        button(t("turn_start"), start, { class: "main", "aria-disabled": !mayStart }),
      ),
      v("p", { class: "soft" }, mayStart ? t("room_ready") : t("room_waiting_for_players")),
      turnFields(visit, setup, choose),
      dobbleFields(setup, choose),
      refusal && v("p", { class: "bad", role: "alert" }, say(refusal)),
      setup.kind !== "turns" && v("p", {}, aimOf(setup)),
    ];
  }

  function draw() {
    if (!connection.room || leaveSignal.aborted) return;
    patch(
      root,
      v("h1", { tabindex: -1 }, t("room_named", { code: spaced(connection.code) })),
      v("p", { class: "bad", role: "status" }, !connection.isOnline && t("room_reconnecting")),
      v(
        "div",
        { class: "columns even" },
        v(
          "div",
          { class: "stack" },
          visit.isOpener && v("section", { class: "panel" }, invitation(visit)),
          v("section", { class: "panel stack" }, game(draft ?? connection.room.setup)),
        ),
        v(
          "section",
          { class: "panel stack" },
          v("h2", {}, t("room_people", { count: visit.members.length })),
          people(visit),
          leaveButton(visit),
        ),
      ),
    );
  }

  root.className = "stack";
  leaveSignal.addEventListener("abort", () => clearTimeout(typing));
  return draw;
}
