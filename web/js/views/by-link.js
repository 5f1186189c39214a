// Playing with others on the static site, which has no server for rooms.
import { GAMES } from "../games/games.js";
import { linkForm } from "../pasted-links.js";
import { heading } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { t } from "../words/say.js";

/** @param {HTMLElement} screen */
export function byLink(screen) {
  const way = (/** @type {string} */ title, /** @type {string} */ text, /** @type {string[][]} */ links) =>
    v(
      "section",
      { class: "panel stack" },
      v("h2", {}, title),
      v("p", {}, text),
      v(
        "div",
        { class: "row" },
        links.map(([href, label]) => v("a", { class: "button", href }, label)),
      ),
    );
  const games = GAMES.map((game) => [`#/${game.name}?for=two`, game.title()]);
  patch(
    screen,
    heading(t("title", { choice: "together" })),
    v("p", {}, t("together_no_server")),
    v(
      "div",
      { class: "columns even" },
      way(t("send_move"), t("together_by_turns"), games),
      way(t("challenge_send"), t("together_by_challenge"), [
        ["#/dobble?game=solo", t("dobble_game", { choice: "solo" })],
      ]),
    ),
    linkForm(),
  );
}
