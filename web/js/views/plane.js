import { ask } from "../api.js";
import { button, field, fill, h, heading, numbers, range, roving, select } from "../dom.js";
import { inARow, t } from "../words/say.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {HTMLElement} screen @param {URLSearchParams} _link @param {AbortSignal} left */
export function plane(screen, _link, left) {
  /** @type {{ per_card: number, cards: number[], symbols: number[] }} */
  let picked = { per_card: 6, cards: [9, 17], symbols: [] };
  const [felt, list, status] = [
    h("div", { class: "felt stack" }),
    h("div", { class: "stack" }),
    h("p", { class: "status", role: "status" }),
  ];

  /** @param {"cards" | "symbols"} kind @param {number} index */
  function pick(kind, index) {
    const earlier = picked[kind];
    picked = {
      ...picked,
      cards: [],
      symbols: [],
      [kind]: earlier.includes(index)
        ? earlier.filter((other) => other !== index)
        : [...earlier, index].slice(-2),
    };
    return draw();
  }

  async function draw() {
    const question = picked;
    const { cards, lines, marked } = await ask({ op: "plane", ...question }, left);
    if (question !== picked) return;
    const [directions, order] = [picked.per_card, picked.per_card - 1];
    const point = (/** @type {number} */ symbol) => {
      const kind = marked.includes(symbol)
        ? "marked"
        : `line-${lines.findIndex((card) => cards[card].includes(symbol))}`;
      const pressed = picked.symbols.includes(symbol);
      return h(
        "button",
        {
          class: `point ${kind}`,
          "aria-label": t("plane_symbol", { symbol: symbol + 1 }),
          "aria-pressed": pressed,
          "data-key": symbol,
          onclick: () => pick("symbols", symbol),
        },
        String(symbol + 1),
      );
    };
    const drawing = document.createElementNS(SVG, "svg");
    drawing.setAttribute("viewBox", `-0.5 -0.5 ${order} ${order}`);
    drawing.setAttribute("aria-hidden", "true");
    lines.forEach((card, index) => {
      const line = drawing.appendChild(document.createElementNS(SVG, "polyline"));
      const cells = cards[card].map((symbol) => symbol - directions).filter((cell) => cell >= 0);
      line.setAttribute(
        "points",
        cells.map((cell) => `${cell % order},${Math.floor(cell / order)}`).join(" "),
      );
      line.setAttribute("class", `line-${index}`);
    });
    const grid = h(
      "div",
      { class: "plane", role: "group", "aria-label": t("plane_grid"), style: { "--order": order } },
      drawing,
      range(order * order).map((cell) => h("div", {}, point(directions + cell))),
    );
    fill(
      felt,
      h("p", { class: "directions" }, t("plane_directions")),
      roving(h("div", { class: "directions" }, range(directions).map(point))),
      roving(grid),
    );
    const choices = cards.map((_, card) =>
      button(String(card + 1), () => pick("cards", card), {
        class: `small line-${lines.indexOf(card)}`,
        "aria-label": t("card_numbered", { card: card + 1 }),
        "aria-pressed": picked.cards.includes(card),
      }),
    );
    fill(
      list,
      roving(h("div", { class: "row" }, choices)),
      lines.map((card) =>
        h(
          "p",
          {},
          t("plane_holds", { card: card + 1, symbols: inARow(cards[card].map((symbol) => symbol + 1)) }),
        ),
      ),
    );
    const [cardNumbers, symbolNumbers] = [lines, marked].map((indexes) => indexes.map((index) => index + 1));
    status.textContent =
      lines.length === 2
        ? t("plane_crossing", { first: cardNumbers[0], second: cardNumbers[1], symbol: symbolNumbers[0] })
        : marked.length === 2
          ? t("plane_joining", { first: symbolNumbers[0], second: symbolNumbers[1], card: cardNumbers[0] })
          : t("plane_ask");
  }

  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    picked = { per_card: Number(target.value), cards: [], symbols: [] };
    return draw();
  };
  const side = h(
    "div",
    { class: "panel stack" },
    field(t("option_per_card"), select(numbers([3, 4, 5, 6, 8, 9]), "6", { onchange })),
    h("h2", {}, t("plane_cards")),
    h("p", { class: "soft" }, t("plane_ask")),
    list,
  );
  screen.append(
    heading(t("title", { choice: "plane" })),
    h("p", {}, t("plane_lead")),
    status,
    h("div", { class: "columns" }, felt, side),
  );
  return draw();
}
