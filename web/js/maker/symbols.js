// The deck maker's symbols: the ways to add some, and the list.

import { chooser } from "../files.js";
import { button, checkbox, labelled } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";
import { alikeList } from "./alike.js";
import { collectionsPanel } from "./collections.js";
import { messages } from "./controls.js";
import { isModelFile, takeModel } from "./cutouts.js";
import { deckButtons } from "./deck-buttons.js";
import { chosenEncoding, encodingField } from "./encoding.js";
import { tick } from "./fields.js";
import { listPanels } from "./lists.js";
import { missedFaceButtons } from "./photos.js";
import { openPicker } from "./picker.js";
import { isReadyMade, languageFields, themeField } from "./setup.js";
import { followLink } from "../pasted-links.js";
import { LISTED } from "./state.js";
import { symbolItem } from "./symbol-item.js";

/** @import { UserFile } from "../files.js" */
/** @import { DeckDocument, Entry } from "../types.js" */
/** @import { Maker } from "./state.js" */

/** @param {Maker} maker @param {UserFile[]} given @param {string} [typed] */
export function addFiles(maker, given, typed) {
  const [model, uploads] = [given.find(isModelFile), given.filter((file) => !isModelFile(file))];
  if (model) takeModel(maker, model);
  if (uploads.length === 0) return Promise.resolve(true);
  const encoding = typed === undefined ? chosenEncoding(maker) : undefined;
  if (typed === undefined) maker.encoding = "";
  return maker.submit({
    kind: "read",
    cause: "add",
    uploads: uploads.map((upload) => ({ ...upload, eachFace: maker.eachFace, encoding })),
    into: "symbols",
    typed,
  });
}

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
    (entry, index) =>
      isShown(entry, index) && symbolItem(maker, document, entry, index + 1, states.get(entry.id)),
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
    missedFaceButtons(maker, document),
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
  // The language of any words is needed to say them aloud in a game.
  const hasWords = document.symbols.some(({ faces }) => faces[0].look.kind === "words");
  return [
    tick(maker, "pictures", t("option_pictures"), library.pictures),
    tick(maker, "fill", t("option_fill"), wish.fill),
    v(
      "div",
      { class: "fields" },
      wish.fill && themeField(maker, document, t("option_theme_to_fill")),
      (library.pictures || wish.fill || hasWords) &&
        languageFields(maker, document, library.pictures || (wish.fill && wish.pairs)).slice(
          maker.now.way === "words" ? 1 : 0,
        ),
    ),
    (library.pictures || maker.collections.length > 0) && collectionsPanel(maker),
  ];
}

/** @param {Maker} maker */
function dropZone(maker) {
  const take = (/** @type {UserFile[]} */ files) => addFiles(maker, files);
  const small = { class: "small" };
  const choosers = [
    chooser(t("make_choose_files"), take, { multiple: true }, small),
    chooser(t("make_choose_folder"), take, { webkitdirectory: true }, small),
    button(t("make_built_in"), () => openPicker(maker), small),
    chooser(t("make_choose_font"), take, { accept: ".ttf,.otf,.ttc,.woff,.woff2" }, small),
  ];
  return v(
    "div",
    { key: "drop", class: "drop stack" },
    v("p", { class: "soft" }, t("make_drop")),
    v("div", { class: "row", "data-control": "add" }, choosers),
    checkbox(t("make_each_face"), maker.eachFace, (is) => maker.setEachFace(is)),
  );
}

/** @param {Maker} maker @param {DeckDocument | null} document */
function wordBox(maker, document) {
  const isFirst = maker.now.way === "words";
  const box = v("textarea", {
    rows: isFirst && !document?.symbols.length ? 5 : 2,
    dir: "auto",
    value: maker.now.words,
    oninput: (event) => maker.setWords(event.target.value),
  });
  return v(
    "div",
    { key: "words", class: "stack" },
    document && isFirst && v("div", { class: "fields" }, languageFields(maker, document, false)),
    labelled(t(isFirst ? "make_words_first" : "make_words"), box),
    v(
      "div",
      {},
      button(t("make_add"), () => addWords(maker)),
    ),
  );
}

/** @param {Maker} maker @param {DeckDocument | null} document */
export function symbolsPanel(maker, document) {
  const [files, words] = [dropZone(maker), wordBox(maker, document)];
  // The ways to add symbols that suit the user's way in come before the list, and any others after it.
  const first = { words: [words], theme: [], school: [] }[maker.now.way] ?? [files, words];
  return v(
    "section",
    { key: "symbols", class: "panel stack" },
    v("h2", {}, t("make_symbols")),
    first,
    messages(maker, "add"),
    encodingField(maker),
    listPanels(maker),
    document && deckButtons(maker, document),
    document && list(maker, document),
    document && libraryOptions(maker, document),
    [files, words].filter((way) => !first.includes(way)),
  );
}
