// Playing with others on the static site, which has no server for rooms.
import { h, heading } from "../dom.js";
import { TURN_GAMES } from "../games/links.js";
import { t } from "../words/say.js";

/** @param {HTMLElement} screen */
export function byLink(screen) {
  const way = (/** @type {string} */ title, /** @type {string} */ text, /** @type {string[][]} */ links) =>
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, title),
      h("p", {}, text),
      h(
        "div",
        { class: "row" },
        links.map(([href, label]) => h("a", { class: "button", href }, label)),
      ),
    );
  const games = TURN_GAMES.map((game) => [`#/${game}?for=two`, t("title", { choice: game })]);
  screen.append(
    heading(t("title", { choice: "together" })),
    h("p", {}, t("together_no_server")),
    h(
      "div",
      { class: "columns even" },
      way(t("send_move"), t("together_by_turns"), games),
      way(t("challenge_send"), t("together_by_challenge"), [
        ["#/dobble?game=solo", t("dobble_game", { choice: "solo" })],
      ]),
    ),
  );
}
