// The deck maker's symbols: the ways to add some, and the list.

import { button, singleClick } from "../controls.js";
import { v } from "../patch.js";
import { urlOf } from "../shelf/drawings.js";
import { sentences, t } from "../words/say.js";
import { chooser, messages, textInput, textWithLinks } from "./controls.js";
import { alikeList } from "./alike.js";
import { tick } from "./fields.js";
import { openFraming } from "./framing.js";
import { listPanels } from "./lists.js";
import { openPicker } from "./picker.js";
import { isReadyMade, languageFields, themeField } from "./setup.js";
import { followLink } from "./sharing.js";
import { LISTED } from "./state.js";

/** @import { UserFile } from "../files.js" */
/** @import { DeckDocument, Entry, SymbolState } from "../types.js" */
/** @import { Maker } from "./state.js" */

const NAME = { maxlength: 120, dir: "auto" };

/** @param {Maker} maker @param {UserFile[]} uploads @param {string} [typed] */
export const addFiles = (maker, uploads, typed) =>
  maker.submit({
    kind: "read",
    cause: "add",
    uploads: uploads.map((upload) => ({ ...upload, eachFace: maker.eachFace })),
    into: "symbols",
    typed,
  });

/** @param {Maker} maker */
async function addWords(maker) {
  const text = maker.now.words;
  if (!text.trim()) return;
  maker.setWords("");
  if (followLink(text)) return;
  const isTaken = await addFiles(
    maker,
    [{ name: t("make_typed_words"), blob: new Blob([text]), inFolder: false }],
    text,
  );
  if (!isTaken) maker.setWords(text);
}

/** @param {Maker} maker @param {Entry} entry */
function pair(maker, { id }) {
  const first = maker.now.deck?.document?.symbols.find((entry) => entry.id === maker.now.pairing)?.id;
  maker.now.pairing = first ? undefined : id;
  if (first && first !== id) maker.edit(`symbol ${first}`, { edit: "pair", symbol: first, with: id });
  maker.changed();
}

/**
 * A field for each further face that has words.
 * @param {Maker} maker
 * @param {Entry} entry
 * @param {number} number
 */
const faceFields = (maker, entry, number) =>
  entry.faces.map(({ look }, face) => {
    // The field for the name changes a face that spells it.
    if (face === 0 || look.kind !== "words" || (look.text === entry.name && !entry.faces[face].is_caption))
      return null;
    const [cause, label] = [`face ${entry.id} ${face}`, t("make_face", { face: face + 1, symbol: number })];
    const reword = (/** @type {string} */ text) =>
      maker.edit(cause, { edit: "reword", symbol: entry.id, face, text }, text);
    return [
      textInput(maker, cause, look.text, reword, { ...NAME, key: cause, title: label, "aria-label": label }),
      messages(maker, cause),
    ];
  });

/**
 * The buttons that replace a face with a picture: always for the first face, and for another if it is a
 * picture already.
 * @param {Maker} maker
 * @param {Entry} entry
 */
const replaceButtons = (maker, entry) =>
  entry.faces.map(({ look }, face) => {
    if (face > 0 && look.kind !== "picture") return null;
    const replace = (/** @type {UserFile[]} */ [file]) =>
      maker.submit({
        kind: "read",
        cause: `symbol ${entry.id}`,
        uploads: [{ ...file, inFolder: true }],
        into: { symbol: entry.id, face },
      });
    const label = face === 0 ? t("make_replace") : t("make_replace_face", { face: face + 1 });
    return chooser(
      label,
      replace,
      {},
      { class: "small", "aria-label": t("button_for", { label, name: entry.name }) },
    );
  });

/**
 * @param {Maker} maker
 * @param {DeckDocument} document
 * @param {Entry} entry
 * @param {number} number
 * @param {SymbolState | undefined} state
 */
function item(maker, document, entry, number, state) {
  const { id: symbol, name, faces } = entry;
  const [cause, nameCause] = [`symbol ${symbol}`, `name ${symbol}`];
  const rename = (/** @type {string} */ text) =>
    maker.edit(nameCause, { edit: "rename", symbol, name: text }, text);
  // A filler that was renamed is no longer among the fillers, but its id still says where it came from.
  const isFiller = symbol.startsWith("l");
  const removal = t(isFiller ? "make_swap" : "make_remove");
  const isLeaving = maker.shownIn(cause, "") === "removed";
  const small = (/** @type {string} */ label) => ({
    class: "small",
    "aria-label": t("button_for", { label, name }),
  });
  const images = faces.map(({ look }) => {
    const url = urlOf(look, document.fonts);
    return url && v("img", { src: url, alt: "" });
  });
  const isWord = faces.every((face) => face.is_from_library || face.look.kind === "words");
  const findPicture = () => openPicker(maker, entry);
  const isUnused = state && !state.is_printed && !state.problem && document.cards.length > 0;
  return v(
    "li",
    { key: symbol, class: `stack ${isLeaving ? "removed" : ""}` },
    v(
      "div",
      { class: "faces", onclick: singleClick(() => isWord && findPicture()) },
      images,
      isUnused && v("span", { class: "badge" }, t("make_not_used")),
    ),
    textInput(maker, nameCause, name, rename, {
      ...NAME,
      title: t("make_name", { symbol: number }),
      "aria-label": t("make_name", { symbol: number }),
    }),
    messages(maker, nameCause),
    faceFields(maker, entry, number),
    v(
      "div",
      { class: "row" },
      isWord && button(t("pick_picture"), findPicture, small(t("pick_picture"))),
      !isFiller &&
        button(t("make_pair"), () => pair(maker, entry), {
          ...small(t("make_pair")),
          "aria-pressed": maker.now.pairing === symbol,
        }),
      button(
        removal,
        () => isLeaving || maker.edit(cause, { edit: "remove", symbol }, "removed"),
        small(removal),
      ),
      !isFiller && replaceButtons(maker, entry),
      faces.map(({ look }, face) => {
        const label = face === 0 ? t("make_frame") : t("make_frame_face", { face: face + 1 });
        return look.kind === "picture" && button(label, () => openFraming(maker, entry, face), small(label));
      }),
      !isFiller &&
        faces.slice(1).some((face) => !face.is_caption && !face.is_from_library) &&
        button(
          t("make_unpair"),
          () => maker.edit(cause, { edit: "unpair", symbol }),
          small(t("make_unpair")),
        ),
    ),
    state?.problem &&
      v("p", { class: "bad", "data-problem": state.is_printed }, textWithLinks(state.problem)),
    messages(maker, cause),
  );
}

/** @param {Maker} maker @param {DeckDocument} document */
function list(maker, document) {
  const { overview, listed } = maker.now;
  const states = new Map(overview?.value.symbols.map((state) => [state.id, state]));
  const isShown = (/** @type {Entry} */ { id }, /** @type {number} */ index) =>
    index < listed || (states.get(id)?.is_printed && states.get(id)?.problem);
  const showMore = () => {
    maker.now.listed += LISTED;
    maker.changed();
  };
  const { library } = document.options;
  const fillers =
    library.words_in.length > 0 && (library.theme || document.symbols.length > 0) ? document.fillers : [];
  const entries = [...document.symbols, ...fillers];
  // A symbol that is swapped in takes the place of the old one, on the cards and here.
  const placeOf = (/** @type {Entry} */ { id }) =>
    document.printed.includes(id) ? document.printed.indexOf(id) : entries.length;
  if (isReadyMade(maker, document) && library.theme) entries.sort((a, b) => placeOf(a) - placeOf(b));
  const items = entries.map(
    (entry, index) => isShown(entry, index) && item(maker, document, entry, index + 1, states.get(entry.id)),
  );
  const fonts = document.fonts.map(({ name, file }) =>
    v(
      "li",
      { key: file, class: "row" },
      t("make_font", { name }),
      button(t("make_remove"), () => maker.edit("add", { edit: "remove_font", file }), {
        class: "small",
        "aria-label": t("make_remove_font", { name }),
      }),
    ),
  );
  return [
    v(
      "p",
      { class: "status", role: "status" },
      document.symbols.length === 0 && !library.theme
        ? t("make_none")
        : textWithLinks(sentences(...(overview?.value.notes ?? []))),
    ),
    overview && alikeList(document, overview.value),
    v("ul", { key: maker.now.id, class: "symbols" }, items),
    document.symbols.length > listed &&
      v("div", {}, button(t("make_show_more", { symbols: document.symbols.length - listed }), showMore)),
    v("ul", { class: "plain stack soft" }, fonts),
  ];
}

/**
 * The options for what the library adds to the user's own symbols.
 * @param {Maker} maker
 * @param {DeckDocument} document
 */
function libraryOptions(maker, document) {
  const { library, wish } = document.options;
  if (isReadyMade(maker, document)) return null;
  return [
    tick(maker, "pictures", t("option_pictures"), library.pictures),
    tick(maker, "fill", t("option_fill"), wish.fill),
    v(
      "div",
      { class: "fields" },
      wish.fill && themeField(maker, document, t("option_theme_to_fill")),
      (library.pictures || wish.fill) &&
        languageFields(maker, document, library.pictures || wish.pairs).slice(
          maker.now.way === "words" ? 1 : 0,
        ),
    ),
  ];
}

/** @param {Maker} maker @param {DeckDocument | null} document */
export function symbolsPanel(maker, document) {
  const take = (/** @type {UserFile[]} */ files) => addFiles(maker, files);
  const choosers = [
    chooser(t("make_choose_files"), take, { multiple: true }),
    chooser(t("make_choose_folder"), take, { webkitdirectory: true }),
    button(t("make_built_in"), () => openPicker(maker)),
    chooser(t("make_choose_font"), take, { accept: ".ttf,.otf,.ttc" }),
  ];
  const box = v("textarea", {
    rows: maker.now.way === "words" ? 5 : 2,
    dir: "auto",
    value: maker.now.words,
    oninput: (event) => maker.setWords(event.target.value),
  });
  const removeAll = () => maker.edit("add", { edit: "remove_all" });
  return v(
    "section",
    { class: `panel stack ${maker.now.way === "words" ? "words-first" : ""}` },
    v("h2", {}, t("make_symbols")),
    v(
      "div",
      { class: "drop stack" },
      v("p", {}, t("make_drop")),
      v("div", { class: "row", "data-control": "add" }, choosers),
      v(
        "label",
        { class: "tick" },
        v("input", {
          type: "checkbox",
          checked: maker.eachFace,
          onchange: (event) => maker.setEachFace(event.target.checked),
        }),
        t("make_each_face"),
      ),
    ),
    document &&
      maker.now.way === "words" &&
      v("div", { class: "fields" }, languageFields(maker, document, false)),
    v(
      "label",
      { class: "field" },
      v("span", {}, t(maker.now.way === "words" ? "make_words_first" : "make_words")),
      box,
    ),
    v(
      "div",
      { class: "row heading" },
      button(t("make_add"), () => addWords(maker)),
      Boolean(document?.symbols.length) && button(t("make_clear"), removeAll, { class: "small" }),
    ),
    messages(maker, "add"),
    listPanels(maker),
    document && libraryOptions(maker, document),
    document && list(maker, document),
  );
}
