// A room, whose screen follows what its server says.
import { gameNamed } from "../games/games.js";
import { dobbleInRoom } from "../rooms/dobble.js";
import { joining } from "../rooms/joining.js";
import { codeIn } from "../rooms/keys.js";
import { lobby } from "../rooms/lobby.js";
import { ownBoard } from "../rooms/own-board.js";
import { projector } from "../rooms/projector.js";
import { puzzleRace } from "../rooms/puzzle-race.js";
import { turnsInRoom } from "../rooms/turns.js";
import { Visit } from "../rooms/visit.js";
import { anyOf } from "../signals.js";
import { warn } from "../ui/alert.js";
import { create, patch, v } from "../ui/patch.js";
import { message, t } from "../words/say.js";

/** @import { Screen } from "../shell.js" */
/** @typedef {(root: HTMLElement, visit: Visit, leaveSignal: AbortSignal) => () => void} Part */

/**
 * The part that is to be on the screen, under a name that changes when it has to be made anew.
 * @param {Visit} visit
 * @returns {[string, Part]}
 */
function partFor({ connection: { room }, seat }) {
  if (!room) return ["joining", joining];
  const { setup, game } = room;
  if (!room.seats) return ["lobby", lobby];
  if (setup.kind === "turns")
    return [`turns ${game}`, (...given) => turnsInRoom(...given, gameNamed(setup.game))];
  if (setup.kind !== "race" && seat === undefined)
    return [`projector ${game}`, (...given) => projector(...given, setup)];
  if (setup.kind === "pairs")
    return [`board ${game}`, (...given) => ownBoard(...given, gameNamed(setup.game))];
  if (setup.kind === "puzzles")
    return [`puzzles ${game}`, (...given) => puzzleRace(...given, gameNamed(setup.game))];
  return [`dobble ${game}`, (...given) => dobbleInRoom(...given, setup)];
}

/** @param {boolean} isOwnPage whether this is the user's own page, which has their decks @returns {Screen} */
export const roomScreen = (isOwnPage) => (screen, link, leaveSignal) =>
  room(isOwnPage, screen, link, leaveSignal);

/**
 * @param {boolean} isOwnPage
 * @param {HTMLElement} screen
 * @param {URLSearchParams} link
 * @param {AbortSignal} leaveSignal
 */
function room(isOwnPage, screen, link, leaveSignal) {
  const code = codeIn(link.get("code") ?? "");
  if (!code) {
    patch(screen, v("p", {}, v("a", { class: "button", href: "#/together" }, t("room_other_room"))));
    return warn(message("link_incomplete"));
  }
  let shown = { name: "", draw: () => {}, stop: new AbortController() };
  const visit = new Visit(code, isOwnPage, leaveSignal, () => {
    if (leaveSignal.aborted) return;
    const [name, part] = partFor(visit);
    if (name !== shown.name) {
      shown.stop.abort();
      const [root, stop] = [create(v("div")), new AbortController()];
      screen.replaceChildren(root);
      scrollTo(0, 0);
      visit.confirming = "";
      shown = { name, stop, draw: part(root, visit, anyOf(leaveSignal, stop.signal)) };
    }
    shown.draw();
  });
  screen.classList.add("in-room");
  visit.connection.connect();
  visit.draw();
}
