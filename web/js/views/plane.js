import { ask } from "../api.js";
import { button, field, fill, h, heading, numbers, range, roving, select } from "../dom.js";
import { W } from "../words.js";

const P = W.plane;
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
          "aria-label": P.symbol(symbol + 1),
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
      { class: "plane", role: "group", "aria-label": P.grid, style: { "--order": order } },
      drawing,
      range(order * order).map((cell) => h("div", {}, point(directions + cell))),
    );
    fill(
      felt,
      h("p", { class: "directions" }, P.directions),
      roving(h("div", { class: "directions" }, range(directions).map(point))),
      roving(grid),
    );
    const choices = cards.map((_, card) =>
      button(String(card + 1), () => pick("cards", card), {
        class: `small line-${lines.indexOf(card)}`,
        "aria-label": P.card(card + 1),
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
          P.holds(
            card + 1,
            cards[card].map((symbol) => symbol + 1),
          ),
        ),
      ),
    );
    const [cardNumbers, symbolNumbers] = [lines, marked].map((indexes) => indexes.map((index) => index + 1));
    status.textContent =
      lines.length === 2
        ? P.crossing(cardNumbers[0], cardNumbers[1], symbolNumbers[0])
        : marked.length === 2
          ? P.joining(symbolNumbers[0], symbolNumbers[1], cardNumbers[0])
          : P.ask;
  }

  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    picked = { per_card: Number(target.value), cards: [], symbols: [] };
    return draw();
  };
  const side = h(
    "div",
    { class: "panel stack" },
    field(P.size, select(numbers([3, 4, 5, 6, 8, 9]), "6", { onchange })),
    h("h2", {}, P.cards),
    h("p", { class: "soft" }, P.ask),
    list,
  );
  screen.append(
    heading(W.titles.plane),
    h("p", {}, P.lead),
    status,
    h("div", { class: "columns" }, felt, side),
  );
  return draw();
}
