import { ask, svgUrl } from "../api.js";
import { field, fill, form, h, heading } from "../dom.js";
import { W } from "../words.js";
import { ruleField } from "./nim.js";

const V = W.values;

/** @param {HTMLElement} screen @param {URLSearchParams} _link @param {AbortSignal} left */
export function values(screen, _link, left) {
  const result = h("div", { class: "panel stack", "aria-live": "polite" });
  let asking = new AbortController();

  /** @param {Record<string, string>} given */
  async function plot({ rule, to }) {
    asking.abort();
    asking = new AbortController();
    const found = await ask({ op: "values", rule, to: Number(to) }, AbortSignal.any([left, asking.signal]));
    /** @type {HTMLImageElement} */
    const image = h("img", {
      class: "plot",
      src: svgUrl(found.svg ?? ""),
      alt: V.alt(found.to, found.largest),
      onload: () => URL.revokeObjectURL(image.src),
    });
    const cells = found.first.map((value, heap) =>
      h(
        "span",
        { class: value === 0 ? "lost" : "" },
        h("small", {}, String(heap)),
        " ",
        h("b", {}, String(value)),
      ),
    );
    fill(
      result,
      h("p", {}, `${found.instruction} ${found.period ? V.period(found.period, found.preperiod) : V.none}`),
      image,
      h("h2", {}, V.first),
      h("div", { class: "values" }, cells),
    );
  }

  const to = field(
    V.to,
    h("input", { name: "to", type: "number", min: 1, max: 1_000_000, value: 200, required: true }),
  );
  const choices = form(
    { class: "panel fields" },
    plot,
    ruleField("kayles"),
    to,
    h("div", {}, h("button", { class: "button main" }, V.plot)),
  );
  screen.append(heading(W.titles.values), h("p", {}, V.lead), choices, result);
  return plot({ rule: "kayles", to: "200" });
}
