// The deck maker's options for the cards and the paper.
import { button, select } from "../controls.js";
import { numbers } from "../dom.js";
import { v } from "../patch.js";
import { urlOf } from "../shelf/drawings.js";
import { textOf } from "../shelf/looks.js";
import { readNumber } from "../words/numbers.js";
import { at, labels, message, say, t } from "../words/say.js";
import { chooser, field, messages, textInput } from "./controls.js";

/** @import { Given } from "../files.js" */
/** @import { Range } from "../words/numbers.js" */
/** @import { Label } from "../words/say.js" */
/** @import { DeckDocument, Setting } from "../types.js" */
/** @import { Maker } from "./state.js" */

const PER_CARD = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14];
const PAPERS = /** @type {const} */ (["a4", "letter", "a3", "a5", "legal"]);
const OWN_PAPER = "100x150mm";
const PAPER_SIZE = /^ *\d+([.,]\d+)? *[xX×] *\d+([.,]\d+)? *(mm|cm|in)? *$/;

/** The controls hold text, so the press has the last word on a value's type. @param {Maker} maker @param {Setting["name"]} name @param {unknown} value @param {string} typed */
const set = (maker, name, value, typed) => maker.set(/** @type {Setting} */ ({ name, value }), typed);

/** @param {Maker} maker @param {Setting["name"]} name @param {string} label @param {Record<string, string>} options @param {string | number | null} own @param {(text: string) => unknown} [read] */
function choice(maker, name, label, options, own, read = (text) => text || null) {
  const choose = (/** @type {string} */ text) => set(maker, name, read(text), text);
  // A choice that was refused is not shown, since the list could then not be set to it again.
  const waiting = maker.pending.findLast((action) => action.cause === name)?.typed;
  return field(maker, name, label, select(options, waiting ?? String(own ?? ""), choose));
}

/**
 * A field for a number as the language writes it. One with a `placeholder` may be left empty.
 * @param {Maker} maker @param {Setting["name"]} name @param {Label} label @param {number | null} own
 * @param {Range} range @param {string} [placeholder]
 */
function number(maker, name, label, own, range, placeholder) {
  const read = (/** @type {string} */ text) =>
    placeholder && text.trim() === "" ? null : readNumber(text, range);
  const check = (/** @type {string} */ text) => {
    const value = read(text);
    return value === null || typeof value === "number" ? undefined : at(message(label), value);
  };
  const submit = (/** @type {string} */ text) => set(maker, name, read(text), text);
  const attributes = { inputmode: range.isWhole ? "numeric" : "decimal", placeholder };
  return field(maker, name, t(label), textInput(maker, name, say(own ?? ""), submit, attributes, check));
}

/** @param {Maker} maker @param {Setting["name"]} name @param {string} label @param {boolean} own */
function tick(maker, name, label, own) {
  const waiting = maker.pending.findLast((action) => action.cause === name)?.typed;
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    set(maker, name, target.checked, String(target.checked));
  const box = v("input", { type: "checkbox", checked: (waiting ?? String(own)) === "true", onchange });
  return [v("label", { class: "tick", "data-control": name }, box, label), messages(maker, name)];
}

/** @param {Maker} maker @param {DeckDocument} document */
function cardOptions(maker, { options }) {
  const { wish, style } = options;
  const perCard = { "": t("option_best"), ...numbers([...PER_CARD, wish.per_card ?? 2]) };
  const setSeed = (/** @type {string} */ text) => set(maker, "seed", text, text);
  const checkSeed = (/** @type {string} */ text) =>
    /^ *\d{1,19} *$/.test(text) ? undefined : at(message("option_seed"), message("field_needs_seed"));
  const seed = textInput(maker, "seed", options.seed, setSeed, { inputmode: "numeric" }, checkSeed);
  return [
    v(
      "div",
      { class: "fields" },
      choice(maker, "per_card", t("option_per_card"), perCard, wish.per_card, (text) => Number(text) || null),
      number(
        maker,
        "cards",
        "option_cards",
        wish.cards,
        { least: 2, most: 1000, isWhole: true },
        t("option_all"),
      ),
      choice(
        maker,
        "shape",
        t("option_shape"),
        labels("option_shapes", ["round", "square", "hexagon", "poker"]),
        style.shape,
      ),
      number(maker, "size", "option_size", style.size, { least: 20, most: 300 }, t("option_usual")),
      choice(
        maker,
        "sizes",
        t("option_sizes"),
        { varied: t("option_sizes_varied"), even: t("option_sizes_even") },
        style.sizes,
      ),
      choice(
        maker,
        "photos",
        t("option_photos"),
        labels("option_photo_shapes", ["rounded", "round"]),
        options.photos,
      ),
      number(maker, "gap", "option_gap", style.gap, { least: 0, most: 150 }),
      number(maker, "margin", "option_margin", style.margin, { least: 0, most: 200 }),
      number(maker, "smallest_words", "option_smallest_words", options.smallest.words, {
        least: 0,
        most: 200,
        isWhole: true,
      }),
      number(maker, "smallest_symbols", "option_smallest_symbols", options.smallest.symbols, {
        least: 0,
        most: 200,
      }),
      field(maker, "seed", t("option_seed"), seed),
    ),
    tick(maker, "fill", t("option_fill"), wish.fill),
    tick(maker, "pairs", t("option_pairs"), wish.pairs),
    tick(maker, "keep_alike", t("option_keep_alike"), options.keep_alike),
    tick(maker, "upright", t("option_upright"), style.upright),
    options.has_old_look &&
      v(
        "div",
        { class: "row" },
        v("p", { class: "soft" }, t("option_old_look")),
        button(t("option_new_look"), () => maker.set({ name: "new_look" }), { class: "small" }),
      ),
  ];
}

/** @param {Maker} maker @param {DeckDocument} document */
function paperOptions(maker, { sheets }) {
  const papers = {
    ...labels("option_papers", PAPERS),
    card: t("option_paper_card"),
    own: t("option_paper_own"),
  };
  const isNamed = Object.hasOwn(papers, sheets.paper);
  const setOwnPaper = (/** @type {string} */ value) =>
    maker.edit("own paper", { edit: "set", setting: { name: "paper", value } }, value);
  const checkPaper = (/** @type {string} */ text) =>
    PAPER_SIZE.test(text) ? undefined : at(message("option_paper"), message("field_needs_paper"));
  const size = sheets.paper.replaceAll(".", t("decimal_mark"));
  const ownPaper = textInput(maker, "own paper", size, setOwnPaper, {}, checkPaper);
  const { back } = sheets;
  const backWords = back ? textOf(back) : "";
  const setBack = (/** @type {string} */ text) =>
    maker.set({ name: "back", value: text.trim() ? { kind: "words", text, ink: 0 } : null }, text);
  const takeBack = (/** @type {Given[]} */ [file]) =>
    maker.submit({ kind: "read", cause: "back picture", uploads: [file], into: "back" });
  return [
    v(
      "div",
      { class: "fields" },
      choice(maker, "paper", t("option_paper"), papers, isNamed ? sheets.paper : "own", (text) =>
        text === "own" ? OWN_PAPER : text,
      ),
      !isNamed && field(maker, "own paper", t("option_own_paper"), ownPaper),
      choice(
        maker,
        "marks",
        t("option_marks"),
        { "": t("option_usual"), ...labels("option_markings", ["line", "crop", "none"]) },
        sheets.marks,
      ),
      number(maker, "bleed", "option_bleed", sheets.bleed, { least: 0, most: 20 }),
      back?.kind !== "picture" &&
        field(
          maker,
          "back",
          t("option_back"),
          textInput(maker, "back", backWords, setBack, { maxlength: 120, dir: "auto" }),
        ),
      choice(maker, "flip", t("option_flip"), labels("option_flips", ["long", "short"]), sheets.flip),
    ),
    v(
      "div",
      { class: "row" },
      back?.kind === "picture" &&
        v("img", { class: "back", src: urlOf(back, []), alt: t("option_back_shown") }),
      chooser(t("option_back_picture"), takeBack),
      back?.kind === "picture" && button(t("option_no_back"), () => setBack("")),
    ),
    messages(maker, "back picture"),
    tick(maker, "legend", t("option_legend"), sheets.legend),
    tick(maker, "numbers", t("option_numbers"), sheets.numbers),
  ];
}

/** @param {Maker} maker @param {DeckDocument} document */
export const optionPanels = (maker, document) => [
  v("section", { class: "panel stack" }, v("h2", {}, t("make_cards")), cardOptions(maker, document)),
  v("section", { class: "panel stack" }, v("h2", {}, t("make_paper")), paperOptions(maker, document)),
];
