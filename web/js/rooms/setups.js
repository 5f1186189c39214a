// What a room can play, and the fields in which its opener chooses that.
import { GAMES as DOBBLE_GAMES } from "../dobble/setup.js";
import { fieldsFor } from "../games/fields.js";
import { GAMES, gameNamed, gameTitles, isGame } from "../games/games.js";
import { gradeOptions } from "../games/steps.js";
import { labelled, numbers, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { labels, t } from "../words/say.js";

/** @import { RoomSetup, SettingTexts, Variant } from "../types.js" */
/** @typedef {(setup: RoomSetup) => unknown} Choose */

const USUAL_MATCHES = 15;
const LENGTHS = [5, 10, USUAL_MATCHES, 20, 30, 60];
const PUZZLE_COUNTS = [3, 5, 8, 12, 20];
/** As in the rooms' limits.rs. */
const HIGHEST_GRADE = 3;

/**
 * The usual set-up of a game or of a way to play one.
 * @param {string} name a game's, `class` for Dobble's class game, `pairs` or `puzzles`
 * @param {string} [game] the game with turns that the last two are for
 * @returns {RoomSetup}
 */
export function setupFor(name, game = GAMES[0].name) {
  if (isGame(name)) return { kind: "turns", game: name, settings: {} };
  if (name === "class") return { kind: "class", matches: USUAL_MATCHES };
  if (name === "pairs") return { kind: "pairs", game, settings: gameNamed(game).inTournament ?? {} };
  if (name === "puzzles") return { kind: "puzzles", game, settings: {}, grade: 1, count: 8 };
  return { kind: "race", variant: /** @type {Variant} */ (name === "dobble" ? "well" : name) };
}

/** @param {RoomSetup} setup */
export const needsDeck = (setup) => !("game" in setup);

/** @param {RoomSetup} setup */
export function titleOf(setup) {
  if (setup.kind === "race") return t("dobble_game", { choice: setup.variant });
  if (setup.kind === "class") return t("class_game");
  const game = gameNamed(setup.game).title();
  return setup.kind === "turns"
    ? game
    : t("room_game_as", { game, way: t("room_way", { choice: setup.kind }) });
}

/** @param {RoomSetup} setup */
export function aimOf(setup) {
  if (setup.kind === "race") return t("dobble_aim", { choice: setup.variant });
  if (setup.kind === "turns") return gameNamed(setup.game).howToMove();
  return t(
    /** @type {const} */ ({ class: "class_aim", pairs: "pairs_aim", puzzles: "puzzle_race_aim" })[setup.kind],
  );
}

/** @param {RoomSetup} setup @param {Choose} choose */
function gameField(setup, choose) {
  const races = labels(
    "dobble_game",
    DOBBLE_GAMES.filter((game) => game !== "solo"),
  );
  const present = setup.kind === "race" ? setup.variant : setup.kind === "class" ? "class" : setup.game;
  // A class that changes its game with turns goes on playing in the same way.
  const switchTo = (/** @type {string} */ name) => {
    if (!isGame(name) || setup.kind === "turns" || setup.kind === "race") return choose(setupFor(name));
    return choose(setupFor(setup.kind === "class" ? "pairs" : setup.kind, name));
  };
  return labelled(
    t("dobble_field_game"),
    select({ ...gameTitles(), ...races, class: t("class_game") }, present, switchTo),
  );
}

/** @param {Extract<RoomSetup, { game: string }>} setup @param {string[]} names @param {Choose} choose */
function turnFields(setup, names, choose) {
  const { settings } = setup;
  const change = (/** @type {SettingTexts} */ changes) =>
    choose({ ...setup, settings: { ...settings, ...changes } });
  const [game, fields] = [gameNamed(setup.game), fieldsFor(settings, change)];
  const name = (/** @type {number} */ seat) =>
    names[seat] ?? t("player_name", { who: "player", number: seat + 1 });
  const playAs = (/** @type {string} */ way) => {
    const usual = /** @type {typeof setup} */ (setupFor(way === "turns" ? setup.game : way, setup.game));
    // Puzzles of a game without rules to choose would not show the settings that they were given.
    return choose(
      way === "puzzles" && !game.puzzleRules
        ? usual
        : { ...usual, settings: { ...settings, ...usual.settings } },
    );
  };
  const ways = labelled(
    t("room_played_as"),
    select(labels("room_way", ["turns", "pairs", "puzzles"]), setup.kind, playAs),
  );
  // The settings of a game that has just been chosen are not known until the server has filled them in.
  const isKnown = "second" in settings;
  if (setup.kind === "puzzles") {
    const number = (/** @type {"grade" | "count"} */ field, /** @type {Record<string, string>} */ options) =>
      select(options, String(setup[field]), (value) => choose({ ...setup, [field]: Number(value) }));
    const lists = [
      ways,
      labelled(t("worksheet_grade"), number("grade", gradeOptions(HIGHEST_GRADE))),
      labelled(t("worksheet_count"), number("count", numbers(PUZZLE_COUNTS))),
    ];
    return { lists, more: isKnown && game.puzzleRules?.fields(fields) };
  }
  const first =
    isKnown && setup.kind === "turns" && fields.list("second", t("turn_first"), { "": name(0), 1: name(1) });
  return { lists: [ways, first, isKnown && game.roomFields?.(fields)], more: isKnown && game.fields(fields) };
}

/** @param {RoomSetup} setup @param {string[]} names of those who would play @param {Choose} choose */
export function setupFields(setup, names, choose) {
  const setLength = (/** @type {string} */ matches) => choose({ kind: "class", matches: Number(matches) });
  const { lists, more } = "game" in setup ? turnFields(setup, names, choose) : { lists: null, more: null };
  return [
    v(
      "div",
      { class: "fields" },
      gameField(setup, choose),
      lists,
      setup.kind === "class" &&
        labelled(t("class_length"), select(numbers(LENGTHS), String(setup.matches), setLength)),
    ),
    more,
  ];
}
