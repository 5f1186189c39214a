import { ask, svgUrl } from "../api.js";
import { alertArea, field, fill, form, h, heading } from "../dom.js";
import { Refusal } from "../refusal.js";
import { readNumber } from "../words/numbers.js";
import { at, message, say, sentences, t } from "../words/say.js";
import { ruleField } from "./nim.js";

/** @param {HTMLElement} screen @param {URLSearchParams} _link @param {AbortSignal} left @param {{ rule?: string, to?: string }} kept */
export function values(screen, _link, left, kept) {
  const first = { rule: "kayles", to: "200", ...kept };
  const result = h("div", { class: "panel stack", "aria-live": "polite" });
  let asking = new AbortController();

  /** @param {Record<string, string>} given */
  async function plot({ rule, to }) {
    const last = readNumber(to, { least: 1, most: 1_000_000, isWhole: true });
    if (typeof last !== "number") throw new Refusal(at(message("values_to"), last));
    fill(alertArea);
    asking.abort();
    asking = new AbortController();
    Object.assign(kept, { rule, to });
    const found = await ask({ op: "values", rule, to: last }, AbortSignal.any([left, asking.signal]));
    /** @type {HTMLImageElement} */
    const image = h("img", {
      class: "plot",
      src: svgUrl(found.svg ?? ""),
      alt: t("values_alt", { to: found.to, largest: found.largest ?? 0 }),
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
    const period = found.period
      ? message("values_period", { period: { digits: found.period }, start: found.preperiod ?? 0 })
      : message("values_no_period");
    fill(
      result,
      h("p", {}, say(sentences(found.instruction_message, period))),
      image,
      h("h2", {}, t("values_first")),
      h("div", { class: "values" }, cells),
    );
  }

  const to = field(t("values_to"), h("input", { name: "to", inputmode: "numeric", value: first.to }));
  const choices = form(
    { class: "panel fields" },
    plot,
    ruleField(first.rule),
    to,
    h("div", {}, h("button", { class: "button main" }, t("values_plot"))),
  );
  screen.append(heading(t("title", { choice: "values" })), h("p", {}, t("values_lead")), choices, result);
  return plot(first);
}
