// The first screen: the two ways in, today's puzzles, and a tile for each thing to do.
import { sampleCards } from "../dobble/decks.js";
import { chooser, download } from "../files.js";
import { GAMES } from "../games/games.js";
import { portrait } from "../games/icons.js";
import { waysToLearn } from "../games/links.js";
import { dailyGames } from "../progress/daily-games.js";
import { isSolved, streak, today } from "../progress/daily.js";
import { progressFile, restoreProgress } from "../progress/kept.js";
import { summaryOf, summaryOfDobble } from "../progress/summary.js";
import { clearAlert } from "../ui/alert.js";
import { button } from "../ui/controls.js";
import { notice } from "../ui/notice.js";
import { patch, v } from "../ui/patch.js";
import { message, t } from "../words/say.js";

/** @import { UserFile } from "../files.js" */
/** @import { Summary } from "../progress/summary.js" */
/** @import { Child } from "../ui/patch.js" */
/** @typedef {{ name: string, title: string, blurb: string, picture: Child, summary?: Summary }} Tile */

/** The cards of the built-in deck that are shown. Each two share another symbol. */
const SHOWN_CARDS = [1, 8, 15, 22, 29, 12, 19];

const PICTURES = {
  together: () => [0, 1, 2].map((seat) => portrait(seat, false)),
  rule: () => [v("pre", { translate: "no" }, "@game\ndef heap(n):\n    yield …")],
  plane: () =>
    v(
      "div",
      { class: "directions" },
      ["line-0", "", "marked", "line-1"].map((kind) => v("span", { class: `point ${kind}` })),
    ),
};

/** @param {keyof typeof PICTURES | "dobble"} choice @param {Child} picture @returns {Tile} */
const tileFor = (choice, picture) => ({
  name: choice,
  title: t("title", { choice }),
  blurb: t("blurb", { choice }),
  picture,
});

/** @param {Tile} tile */
function drawn({ name, title, blurb, picture, summary }) {
  const start = v(
    "a",
    { class: "start", href: `#/${name}` },
    v("div", { class: "felt", "aria-hidden": true }, picture),
    v("h3", {}, title),
    v("p", { class: "soft" }, blurb),
  );
  const link = (/** @type {{ href: string, label: string }} */ { href, label }, kind = "") =>
    v(
      "a",
      {
        key: label,
        class: `button small ${kind}`,
        href,
        "aria-label": t("button_for", { label, name: title }),
      },
      label,
    );
  const goOn = summary?.underWay && link({ href: summary.underWay, label: t("game_go_on") }, "main");
  const links = waysToLearn(name).map((way) => link(way));
  return v(
    "div",
    { class: "tile panel" },
    start,
    v(
      "ul",
      { class: "achieved" },
      summary?.lines.map((line) => v("li", {}, line)),
    ),
    links.length > 0 && v("div", { class: "row" }, goOn, links),
  );
}

/** @param {string} title @param {Tile[]} tiles */
const group = (title, tiles) =>
  v("section", { class: "stack" }, v("h2", {}, title), v("div", { class: "tiles" }, tiles.map(drawn)));

/** @param {string} href @param {string} title @param {string} blurb @param {Child} cards */
const wayIn = (href, title, blurb, cards) =>
  v(
    "a",
    { class: "way-in felt", href },
    v("div", { class: "fan", "aria-hidden": true }, cards),
    v("div", {}, v("h2", {}, title), v("p", {}, blurb)),
  );

function todaysPuzzles() {
  const games = dailyGames();
  const days = streak(games);
  const links = games.map(({ name, title, href }) => {
    const isDone = isSolved(name, today());
    const label = t(isDone ? "daily_solved" : "daily_title", { game: title });
    const attributes = { class: `button ${isDone ? "done" : ""}`, href, "aria-label": label };
    return v("a", attributes, isDone ? `✓ ${title}` : title);
  });
  return v(
    "section",
    { class: "panel row today" },
    v(
      "div",
      {},
      v("h2", {}, t("daily_puzzles")),
      days > 0 && v("p", { class: "good" }, t("daily_streak", { days })),
    ),
    v("div", { class: "row" }, links),
  );
}

/** @param {() => void} draw */
function keepingProgress(draw) {
  const save = () => download(`parlour-progress-${today()}.json`, progressFile(), "application/json");
  const restore = async (/** @type {UserFile[]} */ [{ blob }]) => {
    await restoreProgress(blob);
    clearAlert();
    notice(message("progress_restored"));
    draw();
  };
  return v(
    "div",
    { class: "row" },
    v("p", { class: "soft" }, t("progress_about")),
    button(t("progress_save"), save, { class: "small" }),
    chooser(t("progress_restore"), restore, {}, { class: "small" }),
  );
}

/** @param {HTMLElement} screen @param {URLSearchParams} _link @param {AbortSignal} leaveSignal */
export async function home(screen, _link, leaveSignal) {
  let cards = SHOWN_CARDS.map(() => v("div", { class: "card round" }));

  function draw() {
    const games = GAMES.map((game) => ({
      name: game.name,
      title: game.title(),
      blurb: game.blurb(),
      picture: game.picture(),
      summary: summaryOf(game),
    }));
    patch(
      screen,
      v("h1", { class: "tagline", tabindex: -1 }, t("tagline")),
      v(
        "div",
        { class: "ways-in" },
        wayIn("#/make", t("title", { choice: "make" }), t("blurb", { choice: "make" }), cards.slice(0, 3)),
        wayIn("#/dobble", t("home_play"), t("home_play_blurb"), cards.slice(3, 5)),
      ),
      todaysPuzzles(),
      group(t("home_turns"), games),
      group(t("home_spotting"), [
        { ...tileFor("dobble", cards.slice(5)), summary: summaryOfDobble() },
        tileFor("plane", PICTURES.plane()),
      ]),
      group(t("home_more"), [tileFor("together", PICTURES.together()), tileFor("rule", PICTURES.rule())]),
      keepingProgress(draw),
    );
  }

  screen.classList.add("home");
  draw();
  // The screen works without its pictures, so a failure to get them is not worth a message.
  const real = await sampleCards(SHOWN_CARDS, leaveSignal).catch(() => []);
  if (real.length > 0) cards = real;
  draw();
}
