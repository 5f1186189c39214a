// Changing one card by hand.
import { askMaker, newSeed } from "../api.js";
import { cardElement, place } from "../cards.js";
import { arrowOf, button, dialog, field, fill, h } from "../dom.js";
import { W } from "../words.js";

/** @import { Deck, Placement } from "../types.js" */
/** @import { Work } from "../store.js" */

const E = W.editor;
/** How far an arrow key moves a symbol, in millimetres. */
const NUDGE = 0.5;

/** @param {Work} work @param {Deck} deck @param {number} index @param {() => unknown} changed */
export function editCard({ project, pictures }, deck, index, changed) {
  const [area, status] = [h("div", { class: "felt editor" }), h("p", { role: "status" })];
  const card = () => project.cards[index] ?? [];
  const parts = () => [...area.querySelectorAll("button")];
  let [chosen, asked] = [0, 0];

  async function check() {
    const question = ++asked;
    /** @type {{ placement: number, with: number | null }[]} */
    const clashes = await askMaker({ do: "clashes", design: project.design, card: card() }, pictures);
    if (question !== asked) return;
    const name = (/** @type {number} */ at) => deck.names[card()[at].symbol];
    status.textContent =
      clashes
        .map((clash) =>
          clash.with === null
            ? E.atEdge(name(clash.placement))
            : E.touching(name(clash.placement), name(clash.with)),
        )
        .join(" ") || E.clear;
    status.className = clashes.length > 0 ? "bad" : "good";
    parts().forEach((part, at) =>
      part.classList.toggle(
        "clash",
        clashes.some((clash) => clash.placement === at || clash.with === at),
      ),
    );
  }

  /** @param {Partial<Placement>} changes */
  function adjust(changes) {
    const placement = Object.assign(card()[chosen], changes);
    placement.x = Math.min(Math.max(placement.x, -deck.width / 2), deck.width / 2);
    placement.y = Math.min(Math.max(placement.y, -deck.height / 2), deck.height / 2);
    place(parts()[chosen], deck, placement);
    return Promise.all([check(), changed()]);
  }

  /** @param {number} at @param {PointerEvent} [press] */
  function choose(at, press) {
    chosen = at;
    parts().forEach((part, other) => part.setAttribute("aria-pressed", String(other === at)));
    [turn.value, size.value] = [String(card()[at].turn), String(card()[at].width)];
    if (!press) return;
    press.preventDefault();
    parts()[at].focus();
    const [{ x, y }, scale, dragging] = [
      card()[at],
      deck.width / (area.firstElementChild?.clientWidth ?? 1),
      new AbortController(),
    ];
    const follow = (/** @type {PointerEvent} */ event) =>
      adjust({
        x: x + (event.clientX - press.clientX) * scale,
        y: y + (event.clientY - press.clientY) * scale,
      });
    addEventListener("pointermove", follow, { signal: dragging.signal });
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, () => dragging.abort(), { signal: dragging.signal });
  }

  function draw() {
    fill(area, cardElement(deck, card(), choose));
    choose(chosen);
    return check();
  }

  async function shuffle() {
    project.cards[index] = await askMaker(
      { do: "card", design: project.design, index, shuffle: newSeed() },
      pictures,
    );
    await Promise.all([draw(), changed()]);
  }

  area.addEventListener("keydown", (event) => {
    const way = arrowOf(event);
    if (!way) return;
    event.preventDefault();
    choose(
      Math.max(
        parts().findIndex((part) => part === event.target),
        0,
      ),
    );
    adjust({ x: card()[chosen].x + way[0] * NUDGE, y: card()[chosen].y + way[1] * NUDGE });
  });
  /** @type {HTMLInputElement} */
  const turn = h("input", {
    type: "range",
    min: 0,
    max: 360,
    oninput: () => adjust({ turn: Number(turn.value) }),
  });
  /** @type {HTMLInputElement} */
  const size = h("input", {
    type: "range",
    min: 4,
    max: Math.ceil(deck.height),
    step: 0.5,
    oninput: () => adjust({ width: Number(size.value) }),
  });
  const actions = h(
    "div",
    { class: "row" },
    button(E.shuffle, shuffle),
    button(E.done, () => opened.close(), { class: "main" }),
  );
  const opened = dialog(
    W.make.edit(index + 1),
    area,
    h("p", { class: "soft" }, E.how),
    status,
    h("div", { class: "fields" }, field(E.turn, turn), field(E.size, size)),
    actions,
  );
  return draw();
}
