// The deck maker's options for the cards and the paper.
import { numbers } from "../dom.js";
import { v } from "../patch.js";
import { urlOf } from "../shelf/drawings.js";
import { W } from "../words.js";
import { button, chooser, field, messages, select, textInput } from "./controls.js";

/** @import { Given } from "../files.js" */
/** @import { Attributes } from "../patch.js" */
/** @import { DeckDocument, Setting } from "../types.js" */
/** @import { Maker } from "./state.js" */

const M = W.make;
const PER_CARD = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14];
const OWN_PAPER = "100x150mm";

/** The controls hold text, so the press has the last word on a value's type. @param {Maker} maker @param {Setting["name"]} name @param {unknown} value @param {string} typed */
const set = (maker, name, value, typed) => maker.set(/** @type {Setting} */ ({ name, value }), typed);

/** @param {Maker} maker @param {Setting["name"]} name @param {string} label @param {Record<string, string>} options @param {string | number | null} own @param {(text: string) => unknown} [read] */
function choice(maker, name, label, options, own, read = (text) => text || null) {
  const choose = (/** @type {string} */ text) => set(maker, name, read(text), text);
  // A choice that was refused is not shown, since the list could then not be set to it again.
  const waiting = maker.pending.findLast((action) => action.cause === name)?.typed;
  return field(maker, name, label, select(options, waiting ?? String(own ?? ""), choose));
}

/** @param {Maker} maker @param {Setting["name"]} name @param {string} label @param {number | null} own @param {Attributes} more */
function number(maker, name, label, own, more) {
  const submit = (/** @type {string} */ text) => set(maker, name, text === "" ? null : Number(text), text);
  return field(
    maker,
    name,
    label,
    textInput(maker, name, String(own ?? ""), submit, { type: "number", step: "any", min: 0, ...more }),
  );
}

/** @param {Maker} maker @param {Setting["name"]} name @param {string} label @param {boolean} own */
function tick(maker, name, label, own) {
  const waiting = maker.pending.findLast((action) => action.cause === name)?.typed;
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    set(maker, name, target.checked, String(target.checked));
  const box = v("input", { type: "checkbox", checked: (waiting ?? String(own)) === "true", onchange });
  return [v("label", { class: "tick" }, box, label), messages(maker, name)];
}

/** @param {Maker} maker @param {DeckDocument} document */
function cardOptions(maker, { options }) {
  const { wish, style } = options;
  const perCard = { "": M.best, ...numbers([...PER_CARD, wish.per_card ?? 2]) };
  const setSeed = (/** @type {string} */ text) => set(maker, "seed", text, text);
  const seed = textInput(maker, "seed", options.seed, setSeed, {
    inputmode: "numeric",
    required: true,
    pattern: "[0-9]{1,19}",
  });
  return [
    v(
      "div",
      { class: "fields" },
      choice(maker, "per_card", M.perCard, perCard, wish.per_card, (text) => Number(text) || null),
      number(maker, "cards", M.count, wish.cards, { min: 2, max: 1000, step: 1, placeholder: M.all }),
      choice(maker, "shape", M.shape, M.shapes, style.shape),
      number(maker, "size", M.size, style.size, { min: 20, max: 300, placeholder: M.usual }),
      choice(maker, "sizes", M.sizes, M.sizings, style.sizes),
      choice(maker, "photos", M.photos, M.photoShapes, options.photos),
      number(maker, "gap", M.gap, style.gap, { required: true, max: 1000 }),
      number(maker, "margin", M.margin, style.margin, { required: true, max: 1000 }),
      field(maker, "seed", M.seed, seed),
    ),
    tick(maker, "fill", M.fill, wish.fill),
    tick(maker, "pairs", M.pairs, wish.pairs),
    tick(maker, "keep_alike", M.keepAlike, options.keep_alike),
    tick(maker, "upright", M.upright, style.upright),
  ];
}

/** @param {Maker} maker @param {DeckDocument} document */
function paperOptions(maker, { sheets }) {
  const isNamed = Object.hasOwn(M.papers, sheets.paper);
  const setOwnPaper = (/** @type {string} */ value) =>
    maker.edit("own paper", { edit: "set", setting: { name: "paper", value } }, value);
  const ownPaper = textInput(maker, "own paper", sheets.paper, setOwnPaper, {
    required: true,
    pattern: " *[0-9]+([.,][0-9]+)? *[xX×] *[0-9]+([.,][0-9]+)? *(mm|cm|in)? *",
  });
  const { back } = sheets;
  const backWords = back?.kind === "words" ? back.text : back?.kind === "emoji" ? back.emoji : "";
  const setBack = (/** @type {string} */ text) =>
    maker.set({ name: "back", value: text.trim() ? { kind: "words", text, ink: 0 } : null }, text);
  const takeBack = (/** @type {Given[]} */ [file]) =>
    maker.submit({ kind: "read", cause: "back picture", uploads: [file], into: "back" });
  return [
    v(
      "div",
      { class: "fields" },
      choice(maker, "paper", M.sheet, M.papers, isNamed ? sheets.paper : "own", (text) =>
        text === "own" ? OWN_PAPER : text,
      ),
      !isNamed && field(maker, "own paper", M.ownPaper, ownPaper),
      choice(maker, "marks", M.marks, M.markings, sheets.marks),
      number(maker, "bleed", M.bleed, sheets.bleed, { required: true, max: 20 }),
      back?.kind !== "picture" &&
        field(
          maker,
          "back",
          M.back,
          textInput(maker, "back", backWords, setBack, { maxlength: 120, dir: "auto" }),
        ),
      choice(maker, "flip", M.flip, M.flips, sheets.flip),
    ),
    v(
      "div",
      { class: "row" },
      back?.kind === "picture" && v("img", { class: "back", src: urlOf(back, []), alt: M.backShown }),
      chooser(M.backPicture, takeBack),
      back?.kind === "picture" && button(M.noBack, () => setBack("")),
    ),
    messages(maker, "back picture"),
    tick(maker, "legend", M.legend, sheets.legend),
    tick(maker, "numbers", M.numbers, sheets.numbers),
  ];
}

/** @param {Maker} maker @param {DeckDocument} document */
export const optionPanels = (maker, document) => [
  v("section", { class: "panel stack" }, v("h2", {}, M.cards), cardOptions(maker, document)),
  v("section", { class: "panel stack" }, v("h2", {}, M.paper), paperOptions(maker, document)),
];
