import { ask, svgUrl } from "../api.js";
import { alertArea, field, fill, form, h, heading } from "../dom.js";
import { RULES_WITH_VALUES } from "../games/rule-names.js";
import { retryWithAlert } from "../patiently.js";
import { Refusal } from "../refusal.js";
import { anyOf } from "../signals.js";
import { readNumber } from "../words/numbers.js";
import { at, message, say, sentences, t } from "../words/say.js";

/** @import { Explored } from "../types.js" */

/** @param {string} rule */
const ruleField = (rule) => [
  field(
    t("nim_field_rule"),
    h("input", { name: "rule", value: rule, list: "rules", autocapitalize: "none", spellcheck: "false" }),
  ),
  h(
    "datalist",
    { id: "rules" },
    RULES_WITH_VALUES.map((value) => h("option", { value })),
  ),
];

/** What is known of the period, and whether the plot shows it. @param {Explored} found */
function periodOf({ period, preperiod, saltus, to }) {
  if (!period) return message("values_no_period");
  if (saltus) return message("values_rising", { saltus, period: { digits: period }, start: preperiod ?? 0 });
  const start = Number(preperiod);
  const shown = start > to ? "none" : start + Number(period) > to + 1 ? "part" : "whole";
  return message("values_period", { period: { digits: period }, start: preperiod ?? 0, shown });
}

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} leaveSignal */
export function values(screen, link, leaveSignal) {
  const first = { rule: link.get("rule") ?? "kayles", to: link.get("to") ?? "200" };
  const result = h("div", { class: "panel stack", "aria-live": "polite" });
  let asking = new AbortController();

  /** @param {Record<string, string>} given */
  async function plot({ rule, to }) {
    const last = readNumber(to, { least: 1, most: 1_000_000, isWhole: true });
    if (typeof last !== "number") throw new Refusal(at(message("values_to"), last));
    fill(alertArea);
    asking.abort();
    asking = new AbortController();
    const signal = anyOf(leaveSignal, asking.signal);
    fill(result, h("p", {}, t("turn_working")));
    const found = await retryWithAlert(() => ask({ op: "values", rule, to: last }, signal), signal).catch(
      (error) => {
        if (!signal.aborted) fill(result);
        throw error;
      },
    );
    history.replaceState(null, "", `#/values?${new URLSearchParams({ v: "1", rule, to: String(last) })}`);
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
    const stopped = found.to < last && message("values_stopped", { to: found.to, wanted: last });
    fill(
      result,
      h("p", {}, say(sentences(found.instruction, stopped, periodOf(found)))),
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
