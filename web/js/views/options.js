// The deck maker's options for the cards and the paper.
import { button, field, h, numbers, select, tick } from "../dom.js";
import { chooser } from "../files.js";
import { W } from "../words.js";

/** @import { Project } from "../types.js" */
/** @import { Given } from "../files.js" */

const M = W.make;

/** @param {Project} project @param {(redraw?: boolean) => unknown} changed @param {(files: Given[]) => unknown} takeBack */
export function optionPanels({ design, sheets }, changed, takeBack) {
  /** @param {string} label @param {(value: string, checked: boolean) => unknown} set @param {boolean} [redraw] */
  const on = (label, set, redraw) => ({
    "data-key": label,
    onchange: (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      if (!target.reportValidity()) return;
      set(target.value, target.checked);
      return changed(redraw);
    },
  });
  /** @type {(label: string, options: Record<string, string>, value: unknown, set: (value: string) => unknown, redraw?: boolean) => HTMLElement} */
  const choice = (label, options, value, set, redraw) =>
    field(label, select(options, String(value ?? ""), on(label, set, redraw)));
  /** @type {(label: string, value: number | null, set: (value: number | null) => unknown, more: Record<string, string | number | boolean>) => HTMLElement} */
  const number = (label, value, set, more) =>
    field(
      label,
      h("input", {
        type: "number",
        value,
        step: "any",
        min: 0,
        ...more,
        ...on(label, (text) => set(text === "" ? null : Number(text))),
      }),
    );
  /** @type {(label: string, value: boolean, set: (value: boolean) => unknown) => HTMLElement} */
  const flag = (label, value, set) =>
    tick(
      label,
      value,
      on(label, (_, checked) => set(checked)),
    );

  const { wish, style } = design;
  const cards = [
    h(
      "div",
      { class: "fields" },
      choice(
        M.perCard,
        { "": M.best, ...numbers([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14]) },
        wish.per_card,
        (value) => (wish.per_card = Number(value) || null),
      ),
      number(M.count, wish.cards, (value) => (wish.cards = value), {
        min: 2,
        max: 1000,
        step: 1,
        placeholder: M.all,
      }),
      choice(M.shape, M.shapes, style.shape, (value) => (style.shape = value)),
      number(M.size, style.size, (value) => (style.size = value), {
        min: 20,
        max: 300,
        placeholder: M.usual,
      }),
      choice(M.sizes, M.sizings, style.sizes, (value) => (style.sizes = value)),
      choice(M.photos, M.photoShapes, design.photos, (value) => (design.photos = value)),
      number(M.gap, style.gap, (value) => (style.gap = value ?? 0), { required: true }),
      number(M.margin, style.margin, (value) => (style.margin = value ?? 0), { required: true }),
      number(M.seed, design.seed, (value) => (design.seed = value ?? 0), {
        required: true,
        step: 1,
        max: Number.MAX_SAFE_INTEGER,
      }),
    ),
    flag(M.fill, wish.fill, (value) => (wish.fill = value)),
    flag(M.pairs, wish.pairs, (value) => (wish.pairs = value)),
    flag(M.keepAlike, design.keep_alike, (value) => (design.keep_alike = value)),
    flag(M.upright, style.upright, (value) => (style.upright = value)),
  ];
  const isNamed = Object.hasOwn(M.papers, sheets.paper);
  const hasPicture = sheets.back !== null && "picture" in sheets.back;
  const backWords = sheets.back && "text" in sheets.back ? sheets.back.text : "";
  const removeBack = () => {
    sheets.back = null;
    return changed(true);
  };
  const paper = [
    h(
      "div",
      { class: "fields" },
      choice(
        M.sheet,
        M.papers,
        isNamed ? sheets.paper : "own",
        (value) => (sheets.paper = value === "own" ? "100x150mm" : value),
        true,
      ),
      !isNamed &&
        field(
          M.ownPaper,
          h("input", {
            value: sheets.paper,
            required: true,
            pattern: "[0-9.]+ ?[x×] ?[0-9.]+ ?(mm|cm|in)?",
            ...on(M.ownPaper, (value) => (sheets.paper = value)),
          }),
        ),
      choice(M.marks, M.markings, sheets.marks, (value) => (sheets.marks = value || null)),
      number(M.bleed, sheets.bleed, (value) => (sheets.bleed = value ?? 0), { max: 20 }),
      !hasPicture &&
        field(
          M.back,
          h("input", {
            value: backWords,
            maxlength: 120,
            ...on(M.back, (text) => (sheets.back = text.trim() ? { text } : null)),
          }),
        ),
      choice(M.flip, M.flips, sheets.flip, (value) => (sheets.flip = value)),
    ),
    h("div", {}, hasPicture ? button(M.noBack, removeBack) : chooser(M.backPicture, takeBack)),
    flag(M.legend, sheets.legend, (value) => (sheets.legend = value)),
  ];
  return [
    [M.cards, cards],
    [M.paper, paper],
  ].map(([title, parts]) => h("section", { class: "panel stack" }, h("h2", {}, title), parts));
}
