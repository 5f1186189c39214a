// The deck as it will print: its cards or its sheets, what is wrong with it, and the downloads.
import { newSeed } from "../api.js";
import { backend } from "../backend.js";
import { cardView, onScreen } from "../cards.js";
import { roving } from "../ui/arrows.js";
import { button, repeatingButton, select, singleClick } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { andList, message, say, sentences, someCards, t } from "../words/say.js";
import { messages, textWithLinks } from "./controls.js";
import { openEditor } from "./editor.js";
import { pageShown } from "./preview.js";

/** @import { DeckDocument, Overview } from "../types.js" */
/** @import { Maker } from "./state.js" */

/** The most cards with a clash that get a button of their own. */
const MOST_NAMED = 6;

/** @param {DeckDocument} document @param {Overview} overview */
function summary({ cards, sheets }, { problem, paper_problem, pages, unused }) {
  if (problem || cards.length === 0)
    return v("p", { class: "bad", role: "status", "data-problem": true }, problem && textWithLinks(problem));
  const fronts = pages.filter((kind) => kind === "fronts").length;
  const size = { cards: cards.length, per_card: cards[0].symbols.length };
  const said = sentences(
    fronts > 0
      ? message("make_summary", { ...size, sheets: fronts, legend: sheets.legend })
      : message("make_summary_of_cards", size),
    sheets.back && sheets.paper !== "card" && message("print_duplex", { long: sheets.flip === "long" }),
    unused.length > 0 && message("note_left_out", { names: andList(unused) }),
  );
  return v(
    "p",
    { role: "status" },
    say(said),
    paper_problem && v("span", { class: "bad", "data-problem": true }, " ", textWithLinks(paper_problem)),
  );
}

/** @param {Maker} maker @param {Overview} overview */
function clashWarning(maker, overview) {
  const clashing = [...overview.cards.keys()].filter((index) => overview.cards[index].clashes.length > 0);
  const open = (/** @type {number} */ index) =>
    button(t("make_mend", { card: index + 1 }), () => openEditor(maker, index), {
      class: "small",
      key: index,
    });
  return (
    clashing.length > 0 &&
    v(
      "div",
      { class: "stack" },
      v("p", { class: "bad" }, t("make_clashes", someCards(clashing))),
      v("div", { class: "row" }, clashing.slice(0, MOST_NAMED).map(open)),
    )
  );
}

/** @param {Maker} maker @param {DeckDocument} document @param {Overview} overview */
function cardGrid(maker, document, overview) {
  const deck = onScreen(document, overview);
  const slots = document.cards.map((card, index) => {
    const state = overview.cards.at(index);
    const hasClash = Boolean(card.places && state?.clashes.length);
    return v(
      "button",
      {
        type: "button",
        "aria-label": t("card_numbered", { card: index + 1 }),
        "aria-description": hasClash ? t("make_has_clash") : null,
        onclick: singleClick(() => openEditor(maker, index)),
      },
      cardView(deck, card, { state, number: index + 1 }),
      v(
        "span",
        { class: hasClash ? "badge warning" : "badge" },
        hasClash ? `${index + 1} ⚠` : String(index + 1),
      ),
    );
  });
  return [
    document.sheets.ink === "black" && v("p", { class: "soft" }, t("make_black_hint")),
    v("div", { class: "felt cards", onpatched: roving }, slots),
    v("p", { class: "soft" }, say(sentences(message("make_edit_hint"), message("make_print_at")))),
  ];
}

/** @param {Maker} maker @param {Overview} overview @param {number} page */
function sheetView(maker, { pages }, page) {
  const { sheet, deck } = maker.now;
  const turnTo = (/** @type {number} */ other) => {
    maker.now.page = other;
    maker.changed();
  };
  const labels = pages.map((kind, index) => t("make_page", { page: index + 1, pages: pages.length, kind }));
  const isCurrent = sheet?.page === page && sheet.revision === deck?.revision;
  return [
    v(
      "div",
      { class: "row pager" },
      repeatingButton("‹", () => turnTo(page - 1), {
        "aria-label": t("make_previous_page"),
        disabled: page === 0,
      }),
      select(Object.fromEntries(labels.entries()), String(page), (value) => turnTo(Number(value)), {
        "aria-label": t("make_which_page"),
      }),
      repeatingButton("›", () => turnTo(page + 1), {
        "aria-label": t("make_next_page"),
        disabled: page === pages.length - 1,
      }),
    ),
    v(
      "div",
      { class: "felt sheet", "aria-busy": !isCurrent },
      sheet && v("img", { src: sheet.url, alt: labels[page] }),
    ),
    v("p", { class: "soft" }, t("make_print_at")),
  ];
}

/** @param {Maker} maker @param {DeckDocument} document @param {Overview} overview */
function previews(maker, document, overview) {
  const page = pageShown(maker);
  const tab = (
    /** @type {string} */ label,
    /** @type {number | null} */ first,
    /** @type {boolean} */ isDisabled,
  ) => {
    const show = () => {
      maker.now.page = first;
      maker.changed();
    };
    return repeatingButton(label, show, {
      class: "small",
      "aria-pressed": (first === null) === (page === null),
      disabled: isDisabled,
    });
  };
  const shuffle = () =>
    maker.edit("layout", { edit: "set", setting: { name: "seed", value: String(newSeed()) } });
  return [
    v(
      "div",
      { class: "row heading" },
      v(
        "div",
        { class: "row" },
        tab(t("make_cards"), null, false),
        tab(t("make_sheets"), 0, overview.pages.length === 0),
      ),
      button(t("make_reshuffle"), shuffle, { class: "small" }),
    ),
    page === null ? cardGrid(maker, document, overview) : sheetView(maker, overview, page),
  ];
}

/** @param {Maker} maker */
function reprint(maker) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => (maker.now.only = target.value);
  const onkeydown = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && !event.repeat && maker.download("pdf", maker.now.only);
  const input = v("input", {
    value: maker.now.only,
    placeholder: "3, 17-19",
    autocomplete: "off",
    oninput,
    onkeydown,
  });
  return [
    v(
      "div",
      { class: "row reprint" },
      v("label", { class: "field" }, v("span", {}, t("make_only")), input),
      button(t("make_download_only"), () => maker.download("pdf", maker.now.only)),
    ),
    messages(maker, "only"),
  ];
}

/** @param {Maker} maker @param {DeckDocument | null} document */
export function deckPanel(maker, document) {
  const overview = maker.now.overview?.value;
  const share = () => {
    maker.submitDrafts();
    maker.dialog = "sharing";
    maker.changed();
  };
  const downloads = [
    button(t("make_pdf"), () => maker.download("pdf"), { class: "main" }),
    button(t("make_png"), () => maker.download("png")),
    button(t("make_save"), () => maker.download("parlour")),
    button(t("make_backup"), () => maker.download("backup")),
    button(t("share_title"), share),
  ];
  const hasCards = document && overview && document.cards.length > 0;
  return v(
    "section",
    { class: "panel stack" },
    v("h2", {}, t("make_preview")),
    document && overview && summary(document, overview),
    hasCards && clashWarning(maker, overview),
    v("div", { class: "row" }, downloads),
    maker.now.words.trim() && v("p", { class: "soft" }, t("make_words_wait")),
    messages(maker, "download"),
    messages(maker, "layout"),
    hasCards && previews(maker, document, overview),
    v(
      "ul",
      { class: "notes soft" },
      overview?.warnings.map((text) => v("li", {}, textWithLinks(text))),
    ),
    hasCards && reprint(maker),
    hasCards && v("div", {}, v("a", { href: "#/dobble?deck=made" }, t("make_play"))),
    hasCards &&
      backend.edge === "served" &&
      v("div", {}, v("a", { href: "#/together?game=class&deck=own" }, t("make_play_class"))),
  );
}
