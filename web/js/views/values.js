// The explorer of Grundy values and misère quotients.
import { ask, svgUrl } from "../api.js";
import { RULES_WITH_VALUES } from "../games/nim/rule-names.js";
import { Refusal } from "../refusal.js";
import { retryWithAlert } from "../retrying.js";
import { anyOf } from "../signals.js";
import { clearAlert } from "../ui/alert.js";
import { checkbox, form, heading, labelled } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { readNumber } from "../words/numbers.js";
import { at, message, say, sentences, t } from "../words/say.js";

/** @import { Explored, ShownQuotient } from "../types.js" */
/** @import { Child } from "../ui/patch.js" */

/** What is known of the period, and whether the plot shows it. @param {Explored} found */
function periodOf({ period, preperiod, saltus, to }) {
  if (!period) return message("values_no_period");
  if (saltus) return message("values_rising", { saltus, period: { digits: period }, start: preperiod ?? 0 });
  const start = Number(preperiod);
  const shown = start > to ? "none" : start + Number(period) > to + 1 ? "part" : "whole";
  return message("values_period", { period: { digits: period }, start: preperiod ?? 0, shown });
}

/** @param {Explored} found @param {number} wanted the last heap that was asked for */
function plotted(found, wanted) {
  const src = svgUrl(found.svg ?? "");
  const alt = t("values_alt", { to: found.to, largest: found.largest ?? 0 });
  const cells = found.first.map((value, heap) =>
    v(
      "span",
      { class: value === 0 ? "lost" : "" },
      v("small", {}, String(heap)),
      " ",
      v("b", {}, String(value)),
    ),
  );
  const stopped = found.to < wanted && message("values_stopped", { to: found.to, wanted });
  return [
    v("p", {}, say(sentences(found.instruction, stopped, periodOf(found)))),
    v("img", { key: src, class: "plot", src, alt, onload: () => URL.revokeObjectURL(src) }),
    v("h2", {}, t("values_first")),
    v("div", { class: "values" }, cells),
  ];
}

/** @param {ShownQuotient} found */
function presented({
  instruction,
  summary,
  is_cut_short,
  generators,
  relations,
  more_relations,
  lost,
  heaps,
}) {
  /** @param {"generators" | "relations" | "lost" | "heaps"} choice @param {Child[]} cells */
  const list = (choice, cells) =>
    cells.length > 0 && [
      v("h2", {}, t("quotient_heading", { choice })),
      v("div", { class: "values elements" }, cells),
    ];
  const cell = (/** @type {string} */ element, heap = "") =>
    v(
      "span",
      { class: lost.includes(element) ? "lost" : "" },
      heap && [v("small", {}, heap), " "],
      v("b", {}, withPowers(element)),
    );
  const equations = relations.map(([left, right]) =>
    v("span", {}, v("b", {}, withPowers(left), " = ", withPowers(right))),
  );
  return [
    v("p", {}, say(sentences(instruction, summary, is_cut_short && message("values_quotient_stopped")))),
    v("p", { class: "soft" }, t("values_quotient_reading")),
    list(
      "heaps",
      heaps.slice(1).map((element, index) => cell(element, String(index + 1))),
    ),
    list(
      "lost",
      lost.map((element) => cell(element)),
    ),
    list("relations", equations),
    more_relations > 0 && v("p", {}, t("list_more", { count: more_relations })),
    list(
      "generators",
      generators.map(([name, heap]) => cell(name, String(heap))),
    ),
  ];
}

/** An element such as `ab2c`, with its powers raised. @param {string} element */
const withPowers = (element) =>
  element === "1"
    ? element
    : element.split(/(\d+)/).map((piece, index) => (index % 2 ? v("sup", {}, piece) : piece));

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} leaveSignal */
export function values(screen, link, leaveSignal) {
  const typed = { rule: link.get("rule") ?? "kayles", to: link.get("to") ?? "200" };
  let isMisere = link.has("misere");
  let asking = new AbortController();

  async function plot() {
    const { rule, to } = typed;
    const last = readNumber(to, { least: 1, most: 1_000_000, isWhole: true });
    if (typeof last !== "number") throw new Refusal(at(message("values_to"), last));
    clearAlert();
    asking.abort();
    asking = new AbortController();
    const signal = anyOf(leaveSignal, asking.signal);
    draw(v("p", {}, t("turn_working")));
    try {
      const query = new URLSearchParams({ v: "1", rule, to: String(last), ...(isMisere && { misere: "1" }) });
      const shown = isMisere
        ? presented(await retryWithAlert(() => ask({ op: "quotient", rule, to: last }, signal), signal))
        : plotted(await retryWithAlert(() => ask({ op: "values", rule, to: last }, signal), signal), last);
      history.replaceState(null, "", `#/values?${query}`);
      draw(shown);
    } catch (error) {
      if (!signal.aborted) draw(null);
      throw error;
    }
  }

  /** @param {Child} result */
  function draw(result) {
    const input = (/** @type {keyof typeof typed} */ name, more = {}) =>
      v("input", {
        name,
        value: typed[name],
        oninput: (event) => (typed[name] = event.target.value),
        ...more,
      });
    const choices = form(
      { class: "panel fields" },
      plot,
      labelled(
        t("nim_field_rule"),
        input("rule", { list: "rules", autocapitalize: "none", spellcheck: "false" }),
      ),
      v(
        "datalist",
        { id: "rules" },
        RULES_WITH_VALUES.map((value) => v("option", { value })),
      ),
      labelled(t("values_to"), input("to", { inputmode: "numeric" })),
      checkbox(t("turn_last_loses"), isMisere, (checked) => {
        isMisere = checked;
        return plot();
      }),
      v("div", {}, v("button", { class: "button main" }, t(isMisere ? "values_work_out" : "values_plot"))),
    );
    patch(
      screen,
      heading(
        isMisere ? t("values_quotient_title") : t("title", { choice: "values" }),
        v("a", { class: "button small", href: "#/rule" }, t("title", { choice: "rule" })),
      ),
      v("p", {}, t(isMisere ? "values_quotient_lead" : "values_lead")),
      choices,
      v("div", { class: "panel stack", "aria-live": "polite" }, result),
    );
  }

  draw(null);
  return plot();
}
