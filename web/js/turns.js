// What the turn-based games share: the link that holds a game, the computer, hints and the review.
import { ask, newSeed } from "./api.js";
import { alertArea, button, field, fill, form, h, heading, pause, select, warn } from "./dom.js";
import { explanation } from "./explanation.js";
import { player } from "./players.js";
import { Refusal } from "./refusal.js";
import { labels, message, quoted, say, sentences, t } from "./words/say.js";

/** @import { GameStart, Message, Value, View, Want } from "./types.js" */
/** @import { Player } from "./players.js" */
/** @import { Child } from "./dom.js" */
/** @typedef {Record<string, string>} Settings */
/** What is open, and is opened again in another language. @typedef {{ help?: "hint" | "why" | "review", isSetupOpen?: boolean }} Kept */

/**
 * What a board can do.
 * @template State
 * @typedef {object} Table
 * @property {View<State>} view
 * @property {Settings} settings
 * @property {Player[]} players
 * @property {boolean} isOpen whether a person may move
 * @property {(move: string) => Promise<void>} play
 * @property {(want: Want, moves: string[], signal: AbortSignal) => Promise<View<State>>} ask
 * @property {(settings: Settings) => Promise<void>} start
 */

/**
 * @template State
 * @typedef {object} Game
 * @property {"nim" | "tactix" | "abstrac"} name
 * @property {string[]} rules its paragraphs
 * @property {Settings} defaults
 * @property {(settings: Settings) => GameStart} request the start, as the API takes it
 * @property {(table: Table<State>) => Child[]} draw
 * @property {(table: Table<State>) => Child} [aside]
 * @property {(board: HTMLElement, move: string, view: View<State>) => Element[]} pieces those that a move takes
 * @property {(settings: Settings, start: (settings: Settings) => unknown) => Child[]} setup
 * @property {(table: Table<State>) => Message} [result]
 * @property {Child} [link]
 */

const LINK_VERSION = "1";
const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "perfect", "two"]);

/** A number in a link, which may have been changed by hand. @param {string} text */
export function wholeNumber(text) {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new Refusal(message("number_not_whole", { word: quoted(text) }));
}

/** @template State @param {Game<State>} game @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} left @param {Kept} kept */
export async function playTurns(game, screen, link, left, kept) {
  const fresh = () => ({ level: "perfect", second: "", ...game.defaults, seed: String(newSeed()) });
  /** @type {Settings} */
  let settings = fresh();
  /** @type {View<State>} */
  let view;
  /** Ends what is under way when the game changes beneath it. */
  let turn = new AbortController();
  let isBusy = false;
  /** @type {Value} */
  let news = "";

  const status = h("p", { class: "status", role: "status" });
  const [board, controls, aside, setup] = [
    h("div", { class: "stack" }),
    h("div", { class: "row" }),
    h("div", { class: "stack" }),
    h("div"),
  ];
  const help = h("div", { class: "stack", "aria-live": "polite" });
  const setupPanel = h(
    "details",
    {
      class: "panel",
      open: kept.isSetupOpen ?? matchMedia("(width >= 56rem)").matches,
      ontoggle: (event) => (kept.isSetupOpen = event.target.open),
    },
    h("summary", {}, t("turn_setup")),
    setup,
  );
  const columns = h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, status, board, controls, help),
    h("div", { class: "stack" }, aside, setupPanel),
  );
  screen.append(heading(t("title", { choice: game.name }), game.rules, game.link), columns);

  const players = () =>
    settings.level === "two"
      ? [player("player", 1), player("player", 2)]
      : [player("you"), player("computer")];
  const isComputers = () => !view.over && settings.level !== "two" && view.to_move === 1;

  /** @param {Settings} given @param {string[]} moves @param {Want | null} [want] @param {AbortSignal} [signal] @returns {Promise<View<State>>} */
  async function request(given, moves, want = null, signal = left) {
    const [second, seed] = [Boolean(given.second), wholeNumber(given.seed)];
    const [first, other] = players().map(({ name }) => say(name));
    const answer = await ask(
      {
        op: "turn",
        game: game.request(given),
        moves,
        want,
        second,
        level: given.level,
        seed,
        names: [first, other],
      },
      AbortSignal.any([left, turn.signal, signal]),
    );
    // The state is that of the kind of game that was asked about.
    return /** @type {View<State>} */ (answer);
  }

  function draw() {
    /** @type {Table<State>} */
    const table = {
      view,
      settings,
      players: players(),
      isOpen: !view.over && !isComputers(),
      play,
      start,
      ask: (want, more, signal) => request(settings, [...view.moves, ...more], want, signal),
    };
    const result = () =>
      game.result?.(table) ??
      (view.winner === null ? message("turn_draw") : message("turn_wins", players()[view.winner]));
    const state = view.over ? result() : message("turn_to_move", players()[view.to_move]);
    status.textContent = say(sentences(news, state));
    fill(board, game.draw(table));
    fill(aside, game.aside?.(table));
    fill(
      controls,
      view.over
        ? button(t("turn_review"), review, { class: "main" })
        : [button(t("turn_hint"), hint), button(t("turn_why"), why)],
      button(t("undo"), undo, { disabled: ownLastMove() < 0 }),
      button(t("turn_again"), () => start({ past: "", seed: String(newSeed()) })),
    );
  }

  /** @param {View<State>} next @param {Value} [told] */
  async function show(next, told = "") {
    turn.abort();
    turn = new AbortController();
    [view, news, isBusy] = [next, told, false];
    const query = new URLSearchParams(
      Object.entries({ v: LINK_VERSION, ...settings, moves: view.moves.join(",") }),
    );
    history.replaceState(null, "", `#/${game.name}?${query}`);
    fill(help);
    kept.help = undefined;
    draw();
    if (!isComputers()) return;
    const { signal } = turn;
    const [{ advice }] = await Promise.all([request(settings, view.moves, "computer"), pause(450)]);
    signal.throwIfAborted();
    if (advice) await move(advice.move, advice.unproven);
  }

  /** @param {string} text @param {boolean} isUnproven */
  async function move(text, isUnproven) {
    const { signal } = turn;
    const next = await request(settings, [...view.moves, text]);
    game
      .pieces(board, next.moves[next.moves.length - 1], view)
      .forEach((piece) => piece.classList.add("chosen", "leaving"));
    await pause(350);
    AbortSignal.any([left, signal]).throwIfAborted();
    const moved = message("turn_made", { ...players()[view.to_move], described: next.last_message ?? "" });
    await show(next, sentences(moved, isUnproven && message("turn_unproven")));
  }

  /** @param {string} text */
  async function play(text) {
    if (isBusy || view.over || isComputers()) return;
    isBusy = true;
    fill(alertArea);
    await move(text, false).finally(() => (isBusy = false));
  }

  /** Against the computer, its replies are taken back too. */
  const ownLastMove = () => view.moves.length - (settings.level === "two" || view.to_move === 1 ? 1 : 2);
  const undo = async () => show(await request(settings, view.moves.slice(0, ownLastMove())));

  async function hint() {
    kept.help = "hint";
    const { advice } = await request(settings, view.moves, "hint");
    if (!advice) return;
    fill(
      help,
      h(
        "p",
        { class: "panel" },
        t("turn_hinted", { described: advice.message, prospect: advice.prospect_message }),
      ),
    );
    game.pieces(board, advice.move, view).forEach((piece) => piece.classList.add("chosen"));
  }

  async function why() {
    kept.help = "why";
    fill(
      help,
      h("div", { class: "panel stack" }, explanation((await request(settings, view.moves, "why")).parts)),
    );
  }

  async function review() {
    kept.help = "review";
    const { review } = await request(settings, view.moves, "review");
    if (!review) return;
    const rows = review.moves.map(({ name, message: described, verdict, remarks }, index) =>
      h(
        "tr",
        { class: verdict },
        h("td", {}, `${index + 1}. ${t("turn_moved", { name, described })}`),
        h("td", {}, say(sentences(...remarks))),
      ),
    );
    const top = h(
      "tr",
      {},
      [t("review_move"), t("review_verdict")].map((label) => h("th", { scope: "col" }, label)),
    );
    fill(
      help,
      h(
        "div",
        { class: "panel stack" },
        h("h2", {}, t("review_title")),
        h("p", {}, say(review.conclusion_message)),
        h("table", { class: "review" }, top, rows),
        explanation(review.lesson_parts),
      ),
    );
  }

  function drawSetup() {
    const shared = [
      field(t("turn_opponent"), select(labels("level", LEVELS), settings.level, { name: "level" })),
      field(
        t("turn_first"),
        select({ "": t("first_you"), 1: t("first_opponent") }, settings.second, { name: "second" }),
      ),
    ];
    const submit = (/** @type {Settings} */ values) =>
      start({
        ...Object.fromEntries(Object.keys(settings).map((key) => [key, ""])),
        ...values,
        seed: String(newSeed()),
      });
    fill(
      setup,
      form(
        { class: "stack" },
        submit,
        game.setup(settings, start),
        h("div", { class: "fields" }, shared),
        h("div", {}, h("button", { class: "button main", "data-key": "start" }, t("turn_start"))),
      ),
    );
  }

  /** A start that is refused leaves the present game as it is. @param {Settings} changes */
  async function start(changes) {
    const next = await request({ ...settings, ...changes }, []);
    settings = { ...settings, ...changes };
    fill(alertArea);
    drawSetup();
    await show(next);
  }

  /** As much of the link as makes a game. */
  async function restore() {
    const isLater = link.size > 0 && (link.get("v") ?? LINK_VERSION) !== LINK_VERSION;
    const linked = Object.fromEntries(
      Object.entries(settings).map(([key, usual]) => [key, link.get(key) ?? usual]),
    );
    if (!LEVELS.some((level) => level === linked.level)) linked.level = settings.level;
    const moves = (link.get("moves") ?? "").split(",").filter(Boolean);
    let fault = isLater ? message("link_later") : undefined;
    let restored;
    // Every start of a sound game is sound, so halving finds the longest.
    for (
      let [low, high, count] = [0, isLater ? -1 : moves.length, moves.length];
      low <= high;
      count = (low + high) >> 1
    ) {
      try {
        restored = await request(linked, moves.slice(0, count));
        [settings, low] = [linked, count + 1];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        [fault, high] = [error.reason, count - 1];
      }
    }
    if (fault) warn(message("link_damaged", { fault }));
    return restored ?? request(settings, []);
  }

  const first = await restore();
  const wasOpen = kept.help;
  drawSetup();
  await show(first);
  if (wasOpen) await { hint, why, review }[wasOpen]();
}
