// What the turn-based games share: the link that holds a game, the computer, hints and the review.
import { Refusal, ask, newSeed } from "./api.js";
import { alertArea, blocks, button, field, fill, form, h, heading, pause, report, select } from "./dom.js";
import { W } from "./words.js";

/** @import { GameStart, View, Want } from "./types.js" */
/** @import { Child } from "./dom.js" */
/** @typedef {Record<string, string>} Settings */

/**
 * What a board can do.
 * @template State
 * @typedef {object} Table
 * @property {View<State>} view
 * @property {Settings} settings
 * @property {string[]} names
 * @property {boolean} isOpen whether a person may move
 * @property {(move: string) => Promise<void>} play
 * @property {(want: Want, moves: string[], signal: AbortSignal) => Promise<View<State>>} ask
 * @property {(settings: Settings) => Promise<void>} start
 */

/**
 * @template State
 * @typedef {object} Game
 * @property {"nim" | "tactix" | "abstrac"} name
 * @property {Settings} defaults
 * @property {(settings: Settings) => GameStart} request the start, as the API takes it
 * @property {(table: Table<State>) => Child[]} draw
 * @property {(table: Table<State>) => Child} [aside]
 * @property {(board: HTMLElement, move: string, view: View<State>) => Element[]} pieces those that a move takes
 * @property {(settings: Settings, start: (settings: Settings) => unknown) => Child[]} setup
 * @property {(table: Table<State>) => string} [result]
 * @property {Child} [link]
 */

const LINK_VERSION = "1";
const T = W.turns;

/** @template State @param {Game<State>} game @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} left */
export async function playTurns(game, screen, link, left) {
  const fresh = () => ({ level: "perfect", second: "", ...game.defaults, seed: String(newSeed()) });
  /** @type {Settings} */
  let settings = fresh();
  /** @type {View<State>} */
  let view;
  /** Ends what is under way when the game changes beneath it. */
  let turn = new AbortController();
  let isBusy = false;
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
    { class: "panel", open: matchMedia("(width >= 56rem)").matches },
    h("summary", {}, T.setup),
    setup,
  );
  const columns = h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, status, board, controls, help),
    h("div", { class: "stack" }, aside, setupPanel),
  );
  screen.append(heading(W.titles[game.name], W[game.name].rules, game.link), columns);

  /** @type {() => [string, string]} */
  const names = () => (settings.level === "two" ? [T.player(1), T.player(2)] : [T.you, T.computer]);
  const isComputers = () => !view.over && settings.level !== "two" && view.to_move === 1;

  /** @param {Settings} given @param {string[]} moves @param {Want | null} [want] @param {AbortSignal} [signal] @returns {Promise<View<State>>} */
  async function request(given, moves, want = null, signal = left) {
    const [second, seed] = [Boolean(given.second), Number(given.seed)];
    const answer = await ask(
      {
        op: "turn",
        game: game.request(given),
        moves,
        want,
        second,
        level: given.level,
        seed,
        names: names(),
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
      names: names(),
      isOpen: !view.over && !isComputers(),
      play,
      start,
      ask: (want, more, signal) => request(settings, [...view.moves, ...more], want, signal),
    };
    const result = () =>
      game.result?.(table) ?? (view.winner === null ? T.draw : T.wins(names()[view.winner]));
    status.textContent =
      `${news} ${view.over ? result() : isComputers() ? T.thinking : T.toMove(names()[view.to_move])}`.trim();
    fill(board, game.draw(table));
    fill(aside, game.aside?.(table));
    fill(
      controls,
      view.over ? button(T.review, review, { class: "main" }) : [button(T.hint, hint), button(T.why, why)],
      button(T.undo, undo, { disabled: ownLastMove() < 0 }),
      button(T.again, () => start({ past: "", seed: String(newSeed()) })),
    );
  }

  /** @param {View<State>} next @param {string} [told] */
  async function show(next, told = "") {
    turn.abort();
    turn = new AbortController();
    [view, news, isBusy] = [next, told, false];
    const query = new URLSearchParams(
      Object.entries({ v: LINK_VERSION, ...settings, moves: view.moves.join(",") }),
    );
    history.replaceState(null, "", `#/${game.name}?${query}`);
    fill(help);
    draw();
    if (!isComputers()) return;
    const { signal } = turn;
    const [{ advice }] = await Promise.all([request(settings, view.moves, "computer"), pause(450)]);
    signal.throwIfAborted();
    if (advice) await move(advice.move, advice.unproven ? ` ${T.unproven}` : "");
  }

  /** @param {string} text @param {string} remark */
  async function move(text, remark) {
    const { signal } = turn;
    const next = await request(settings, [...view.moves, text]);
    game
      .pieces(board, next.moves[next.moves.length - 1], view)
      .forEach((piece) => piece.classList.add("chosen", "leaving"));
    await pause(350);
    AbortSignal.any([left, signal]).throwIfAborted();
    await show(next, T.moved(names()[view.to_move], next.last) + remark);
  }

  /** @param {string} text */
  async function play(text) {
    if (isBusy || view.over || isComputers()) return;
    isBusy = true;
    fill(alertArea);
    await move(text, "").finally(() => (isBusy = false));
  }

  /** Against the computer, its replies are taken back too. */
  const ownLastMove = () => view.moves.length - (settings.level === "two" || view.to_move === 1 ? 1 : 2);
  const undo = async () => show(await request(settings, view.moves.slice(0, ownLastMove())));

  async function hint() {
    const { advice } = await request(settings, view.moves, "hint");
    if (!advice) return;
    fill(help, h("p", { class: "panel" }, T.hinted(advice.described, advice.prospect)));
    game.pieces(board, advice.move, view).forEach((piece) => piece.classList.add("chosen"));
  }

  async function why() {
    fill(
      help,
      h("div", { class: "panel stack" }, blocks((await request(settings, view.moves, "why")).blocks)),
    );
  }

  async function review() {
    const {
      moves = [],
      conclusion = "",
      lesson,
    } = (await request(settings, view.moves, "review")).review ?? {};
    const rows = moves.map(({ name, described, verdict, remark }, index) =>
      h(
        "tr",
        { class: verdict },
        h("td", {}, `${index + 1}. ${T.moved(name, described)}`),
        h("td", {}, remark),
      ),
    );
    const top = h(
      "tr",
      {},
      T.reviewColumns.map((label) => h("th", { scope: "col" }, label)),
    );
    fill(
      help,
      h(
        "div",
        { class: "panel stack" },
        h("h2", {}, T.reviewTitle),
        h("p", {}, conclusion),
        h("table", { class: "review" }, top, rows),
        blocks(lesson),
      ),
    );
  }

  function drawSetup() {
    const shared = [
      field(T.opponent, select(T.levels, settings.level, { name: "level" })),
      field(T.first, select(T.firsts, settings.second, { name: "second" })),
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
        h("div", {}, h("button", { class: "button main", "data-key": "start" }, T.start)),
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
    if (!Object.hasOwn(T.levels, linked.level)) linked.level = settings.level;
    const moves = (link.get("moves") ?? "").split(",").filter(Boolean);
    let fault = isLater ? T.laterLink : "";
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
        [fault, high] = [error.message, count - 1];
      }
    }
    if (fault) report(T.badLink(fault));
    return restored ?? request(settings, []);
  }

  const first = await restore();
  drawSetup();
  await show(first);
}
