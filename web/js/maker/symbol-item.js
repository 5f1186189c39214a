// One symbol in the deck maker's list, with its fields and buttons.
import { chooser } from "../files.js";
import { urlOf } from "../shelf/drawings.js";
import { button, singleClick } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";
import { messages, textInput, textWithLinks } from "./controls.js";
import { cropByHand, mayBeGroup, takeFaces } from "./photos.js";
import { openPicker } from "./picker.js";

/** @import { UserFile } from "../files.js" */
/** @import { DeckDocument, Entry, SymbolState } from "../types.js" */
/** @import { Maker } from "./state.js" */

/** With no more symbols than this, which are too few for a deck, a photo is likely to be of a group. */
const FEW_SYMBOLS = 3;
const NAME = { maxlength: 120, dir: "auto" };

/** @param {HTMLElement} item */
const widenForMessage = (item) =>
  item.classList.toggle("with-message", item.querySelector(".message") !== null);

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
 * The button that takes the faces from a photo. In a fuller deck it is only in the dialog for cropping.
 * @param {Maker} maker
 * @param {DeckDocument} document
 * @param {Entry} entry
 */
function eachFaceButton(maker, document, entry) {
  const { look } = entry.faces[0];
  if (document.symbols.length > FEW_SYMBOLS || look.kind !== "picture" || !mayBeGroup(look)) return null;
  const isTaking = () =>
    maker.pending.some((action) => action.kind === "read" && action.replaces === entry.id);
  return button(t("frame_each_face"), () => isTaking() || takeFaces(maker, entry, look), {
    class: "small each-face",
  });
}

/**
 * @param {Maker} maker
 * @param {DeckDocument} document
 * @param {Entry} entry
 * @param {number} number
 * @param {SymbolState | undefined} state
 */
export function symbolItem(maker, document, entry, number, state) {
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
    { key: symbol, class: `stack ${isLeaving ? "removed" : ""}`, onpatched: widenForMessage },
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
    eachFaceButton(maker, document, entry),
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
        return (
          look.kind === "picture" && button(label, () => cropByHand(maker, entry, face, look), small(label))
        );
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
