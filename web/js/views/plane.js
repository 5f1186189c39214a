// How Dobble works: the symbols in a grid, and the cards as lines through it.
import { ask } from "../api.js";
import { somePictures } from "../dobble/decks.js";
import { smallCard } from "../dobble/small-card.js";
import { downloadPlan } from "../games/worksheet.js";
import { range } from "../range.js";
import { retryWithAlert } from "../retrying.js";
import { roving } from "../ui/arrows.js";
import { button, heading, labelled, numbers, select, singleClick } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { commaList, quoted, t } from "../words/say.js";

/** @import { PlaneView } from "../types.js" */
/** @typedef {{ per_card: number, cards: number[], symbols: number[] }} Picked */

const SIZES = [3, 4, 5, 6, 8, 9, 10];
/** The sides of the grids that have the arithmetic of a finite field, and not that of a clock. */
const FIELD_ORDERS = [4, 8, 9];

/**
 * @param {HTMLElement} screen
 * @param {URLSearchParams} _link
 * @param {AbortSignal} leaveSignal
 * @param {{ picked?: Picked }} kept
 */
export async function plane(screen, _link, leaveSignal, kept) {
  const title = heading(
    t("title", { choice: "plane" }),
    button(t("worksheet_kind", { choice: "plan" }), () => downloadPlan("dobble", leaveSignal), {
      class: "small",
    }),
  );
  patch(screen, title);
  const pictures = await somePictures(leaveSignal);
  let picked = kept.picked ?? { per_card: 3, cards: [1, 5], symbols: [] };

  /** @param {Picked} next */
  async function show(next) {
    kept.picked = picked = next;
    const view = await retryWithAlert(() => ask({ op: "plane", ...next }, leaveSignal), leaveSignal);
    if (next === picked) patch(screen, title, v("div", { class: "stack" }, describe(view)));
  }

  /** @param {"cards" | "symbols"} kind @param {number} index */
  function pick(kind, index) {
    const earlier = picked[kind];
    const chosen = earlier.includes(index)
      ? earlier.filter((other) => other !== index)
      : [...earlier, index].slice(-2);
    return show({ ...picked, cards: [], symbols: [], [kind]: chosen });
  }

  /** @param {PlaneView} view */
  function describe({ cards, lines, marked, strokes }) {
    const [directions, order] = [picked.per_card, picked.per_card - 1];
    const hasPictures = cards.length <= pictures.length;
    const nameOf = (/** @type {number} */ symbol) =>
      hasPictures ? quoted(pictures[symbol].name) : symbol + 1;
    const point = (/** @type {number} */ symbol) => {
      const kind = marked.includes(symbol)
        ? "marked"
        : `line-${lines.findIndex((card) => cards[card].includes(symbol))}`;
      const attributes = {
        type: "button",
        class: `point ${kind}`,
        "aria-pressed": picked.symbols.includes(symbol),
        onclick: singleClick(() => pick("symbols", symbol)),
      };
      return hasPictures
        ? v("button", attributes, v("img", { src: pictures[symbol].url, alt: pictures[symbol].name }))
        : v(
            "button",
            { ...attributes, "aria-label": t("plane_symbol", { symbol: symbol + 1 }) },
            String(symbol + 1),
          );
    };
    const choice = (/** @type {number[]} */ symbols, /** @type {number} */ card) => {
      const [kind, choose] = [`line-${lines.indexOf(card)}`, () => pick("cards", card)];
      const more = {
        "aria-label": t("card_numbered", { card: card + 1 }),
        "aria-pressed": picked.cards.includes(card),
      };
      return hasPictures
        ? smallCard(
            symbols,
            pictures,
            { number: card + 1, marked: lines.includes(card) ? marked : [], kind },
            { ...more, type: "button", onclick: singleClick(choose) },
          )
        : button(String(card + 1), choose, { ...more, class: `small ${kind}` });
    };
    const paths = strokes.map((line, index) =>
      v("path", {
        class: `line-${index}`,
        d: line.map(([x, y, toX, toY]) => `M${x} ${y}L${toX} ${toY}`).join(""),
      }),
    );
    const grid = v(
      "div",
      {
        key: order,
        class: "plane",
        role: "group",
        "aria-label": t("plane_grid"),
        style: { "--order": order },
        onpatched: roving,
      },
      v("svg", { viewBox: `-0.5 -0.5 ${order} ${order}`, "aria-hidden": true }, paths),
      range(order * order).map((cell) => v("div", {}, point(directions + cell))),
    );
    const [first, second] = lines.map((card) => card + 1);
    const crossing = () => {
      const symbol = nameOf(marked[0]);
      const ofDirections = lines.find((card) => cards[card].every((one) => one < directions));
      if (ofDirections === undefined)
        return t("plane_crossing", { first, second, symbol, direction: marked[0] < directions });
      const card = ofDirections + 1;
      return t("plane_with_directions", { card, other: card === first ? second : first, symbol });
    };
    const finding =
      lines.length === 2
        ? crossing()
        : marked.length === 2
          ? t("plane_joining", { first: nameOf(marked[0]), second: nameOf(marked[1]), card: first })
          : t("plane_ask");
    const resize = (/** @type {string} */ size) => show({ per_card: Number(size), cards: [], symbols: [] });
    return [
      v("p", {}, t("plane_start", { cards: cards.length })),
      v("p", { class: "status finding", role: "status" }, finding),
      v(
        "div",
        { class: hasPictures ? "columns even" : "columns even grid-first" },
        v(
          "div",
          {
            key: order,
            class: hasPictures ? "felt small-cards" : "panel row card-numbers",
            role: "group",
            "aria-label": t("plane_cards"),
            onpatched: roving,
          },
          cards.map(choice),
        ),
        v(
          "div",
          { class: "stack" },
          v(
            "div",
            { class: "felt stack" },
            v("p", { class: "directions" }, t("plane_directions")),
            v("div", { class: "directions", onpatched: roving }, range(directions).map(point)),
            grid,
          ),
        ),
      ),
      !hasPictures &&
        lines.map((card) =>
          v(
            "p",
            {},
            t("plane_holds", { card: card + 1, symbols: commaList(cards[card].map((symbol) => symbol + 1)) }),
          ),
        ),
      v(
        "p",
        {},
        FIELD_ORDERS.includes(order) ? t("plane_field", { order }) : t("plane_lead"),
        " ",
        t("plane_extra_card"),
      ),
      v(
        "div",
        { class: "fields" },
        labelled(t("option_per_card"), select(numbers(SIZES), String(picked.per_card), resize)),
      ),
      v("p", {}, v("a", { href: "#/learn?game=dobble" }, t("plane_build"))),
    ];
  }

  await show(picked);
}
