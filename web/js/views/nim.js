import { button, field, fill, form, h, range, roving, tick } from "../dom.js";
import { playTurns } from "../turns.js";
import { explanation } from "../explanation.js";
import { Refusal } from "../refusal.js";
import { message, say, sentences, t } from "../words/say.js";

/** @import { GameStart, NimState } from "../types.js" */
/** @import { Kept, Settings, Table } from "../turns.js" */

/** Larger heaps are shown as numbers. */
const MOST_DRAWN = 40;
const PRESETS = {
  classic: { heaps: "3 4 5", rule: "nim", misere: "" },
  matches: { heaps: "13", rule: "take:1-3", misere: "" },
  marienbad: { heaps: "1 3 5 7", rule: "nim", misere: "on" },
  kayles: { heaps: "11", rule: "kayles", misere: "" },
  wythoff: { heaps: "7 10", rule: "wythoff", misere: "" },
};
const RULES =
  "nim take:1-3 take:1,3,4 take:squares kayles dawson dawson-kayles officers treblecross 0.156 grundy wythoff fibonacci moore:2 staircase";

/** @param {string} rule */
export const ruleField = (rule) => [
  field(
    t("nim_field_rule"),
    h("input", {
      name: "rule",
      value: rule,
      list: "rules",

      autocapitalize: "none",
      spellcheck: "false",
    }),
  ),
  h(
    "datalist",
    { id: "rules" },
    RULES.split(" ").map((value) => h("option", { value })),
  ),
];

/** The matches that a move takes, or that it splits off. @param {HTMLElement} board @param {string} move @param {{ state: NimState }} view */
function pieces(board, move, { state }) {
  const words = move.split(" ");
  const before = move.includes("+") ? parseInt(words.pop() ?? "") : undefined;
  return range(words.length >> 1).flatMap((pair) => {
    const [heap, amount] = [Number(words[2 * pair]) - 1, Number(words[2 * pair + 1])];
    const first = before ?? Number(state.heaps[heap]) - amount;
    return [...board.querySelectorAll(`[data-heap="${heap}"]`)].slice(
      first,
      amount === 0 ? undefined : first + amount,
    );
  });
}

/** @param {HTMLElement} screen @param {URLSearchParams} link @param {AbortSignal} left @param {Kept} kept */
export function nim(screen, link, left, kept) {
  const advice = h("div", { class: "stack" });
  /** @type {(move?: string) => Promise<void>} */
  let coach = async () => {};
  let [isCoached, asking] = [true, new AbortController()];

  /** @param {Table<NimState>} table */
  function draw(table) {
    const { heaps, gesture, instruction_message, most } = table.view.state;
    /** For each heap, the first and last match that are chosen. @type {Map<number, [number, number]>} */
    let chosen = new Map();

    coach = async (move) => {
      asking.abort();
      asking = new AbortController();
      if (!isCoached || table.view.over) return fill(advice);
      const answer = await table
        .ask("coach", move ? [move] : [], asking.signal)
        .catch((error) => (error instanceof Refusal ? error : undefined));
      if (!answer) return;
      if (answer instanceof Refusal) return fill(advice, h("p", {}, say(answer.reason)));
      const verdict = !answer.outcome
        ? t("coach_unknown")
        : move
          ? t("coach_after", { described: answer.last_message ?? "", wins: answer.outcome === "loss" })
          : t("coach_now", { wins: answer.outcome === "win" });
      fill(
        advice,
        explanation(answer.parts),
        h(
          "p",
          { class: move && answer.outcome ? (answer.outcome === "loss" ? "good" : "bad") : "" },
          verdict,
        ),
      );
    };

    /** @param {number} heap @param {number} place */
    function withMatch(heap, place) {
      const next = new Map(gesture === "several" ? chosen : []);
      const [anchor] = chosen.get(heap) ?? [place];
      return next.set(
        heap,
        gesture === "range"
          ? [Math.min(anchor, place), Math.max(anchor, place)]
          : [place, Number(heaps[heap]) - 1],
      );
    }

    /** @param {typeof chosen} choice */
    const written = (choice) =>
      [...choice]
        .map(([heap, [first, last]]) => {
          const [amount, after] = [last - first + 1, Number(heaps[heap]) - last - 1];
          if (gesture === "split") return `${heap + 1} 0 ${first}+${amount}`;
          return `${heap + 1} ${amount}${first > 0 && after > 0 ? ` ${first}+${after}` : ""}`;
        })
        .join(" ");

    /** @param {typeof chosen} choice */
    function point(choice) {
      if (!table.isOpen) return;
      felt.querySelectorAll(".match").forEach((match) => match.classList.remove("chosen"));
      pieces(felt, written(choice), table.view).forEach((match) => match.classList.add("chosen"));
      return coach(written(choice));
    }

    /** @param {number} heap @param {number} place */
    function choose(heap, place) {
      if (gesture === "take" || gesture === "split") return table.play(written(withMatch(heap, place)));
      const isUndoing = chosen.get(heap)?.[0] === place;
      chosen = isUndoing ? new Map([...chosen].filter(([other]) => other !== heap)) : withMatch(heap, place);
      typed.value = written(chosen);
      return point(chosen);
    }

    const rows = heaps.map((size, heap) => {
      const isDrawn = Number(size) <= MOST_DRAWN;
      const matches = range(isDrawn ? Number(size) : 0).map((place) => {
        const pointAt = () => point(withMatch(heap, place));
        const label = t("nim_match", { heap: heap + 1, place: place + 1, size });
        return h("button", {
          class: "piece match",
          "aria-label": label,
          "aria-disabled": !table.isOpen,
          "data-heap": heap,
          "data-key": `${heap} ${place}`,
          onpointerenter: pointAt,
          onfocus: pointAt,
          onclick: () => table.isOpen && choose(heap, place),
        });
      });
      return h(
        "div",
        { class: isDrawn ? "heap" : "heap huge" },
        h("p", {}, t("nim_heap", { heap: heap + 1 }), " ", h("b", {}, size)),
        h("div", { class: "matches" }, matches),
      );
    });
    const felt = roving(h("div", { class: "felt heaps stack", onpointerleave: () => point(chosen) }, rows));
    /** @type {HTMLInputElement} */
    const typed = h("input", {
      name: "move",

      autocomplete: "off",
      "data-key": "typed",
      oninput: () => coach(typed.value.trim()),
    });
    const rules = sentences(
      instruction_message,
      message("last_move", { loses: Boolean(table.settings.misere) }),
      most && message("nim_at_most", { most }),
      message("nim_gesture", { choice: gesture }),
    );
    const entry = h(
      "div",
      { class: "fields" },
      field(t("nim_field_move"), typed),
      h("div", {}, h("button", { class: "button", "data-key": "move" }, t("nim_make_move"))),
    );
    coach();
    return [
      felt,
      h("p", { class: "soft" }, say(rules)),
      !table.view.over && form({}, ({ move }) => table.play(move), entry),
    ];
  }

  const onchange = () => {
    isCoached = !isCoached;
    return coach();
  };
  const aside = () =>
    h(
      "div",
      { class: "panel stack" },
      h(
        "div",
        { class: "row heading" },
        h("h2", {}, t("coach")),
        tick(t("coach_show"), isCoached, { onchange }),
      ),
      advice,
    );

  /** @param {Settings} settings @param {(settings: Settings) => unknown} start */
  const setup = (settings, start) => [
    h(
      "div",
      { class: "row" },
      Object.entries(PRESETS).map(([name, preset]) =>
        button(t("nim_preset", { choice: /** @type {keyof typeof PRESETS} */ (name) }), () => start(preset), {
          class: "small",
        }),
      ),
    ),
    h(
      "div",
      { class: "fields" },
      field(t("nim_field_heaps"), h("input", { name: "heaps", value: settings.heaps })),
      ruleField(settings.rule),
    ),
    tick(t("turn_last_loses"), Boolean(settings.misere), { name: "misere" }),
  ];
  /** @type {(settings: Settings) => GameStart} */
  const request = ({ heaps, rule, misere }) => ({
    kind: "nim",
    heaps,
    rule,
    misere: Boolean(misere),
  });
  return playTurns(
    {
      name: "nim",
      rules: [t("nim_rules_play"), t("nim_rules_trick"), t("nim_rules_typing")],
      defaults: PRESETS.classic,
      request,
      draw,
      aside,
      pieces,
      setup,
      link: h("a", { href: "#/values" }, t("nim_explore")),
    },
    screen,
    link,
    left,
    kept,
  );
}
