// Saying what an edit did, and which cards it changed.
import { W } from "../words.js";

/** @import { DeckDocument, Edit, EditOutcome } from "../types.js" */

const N = W.news;

/** @param {number[]} indexes */
export const numbersOf = (indexes) => indexes.map((index) => index + 1);

/** @param {Edit} edit @param {DeckDocument | null} before @param {EditOutcome} outcome */
function what(edit, before, outcome) {
  const nameOf = (/** @type {string} */ id) => before?.symbols.find((entry) => entry.id === id)?.name;
  switch (edit.edit) {
    case "add":
      return outcome.added.length > 0 && N.added(outcome.added.length);
    case "remove":
      return N.removed(nameOf(edit.symbol));
    case "rename":
      return N.renamed(nameOf(edit.symbol), edit.name);
    case "reword":
    case "replace":
      return N.newFace(nameOf(edit.symbol));
    case "pair":
      return N.paired(nameOf(edit.symbol), nameOf(edit.with));
    case "unpair":
      return N.unpaired(nameOf(edit.symbol));
    case "set":
      return N.settings[edit.setting.name];
    default:
      return N.others[edit.edit];
  }
}

/** @param {DeckDocument | null} before @param {DeckDocument} after @param {Edit[]} edits @param {EditOutcome} outcome */
export function newsOf(before, { cards }, edits, outcome) {
  const { changed, since_earlier } = outcome;
  const isShuffle = edits.some((edit) => edit.edit === "set" && edit.setting.name === "seed");
  const kept = isShuffle ? [...cards.keys()].filter((index) => cards[index].by_hand) : [];
  const isAboutSymbols = edits.some((edit) => edit.edit !== "set" && edit.edit !== "name");
  const which = () => {
    if (since_earlier && since_earlier.length < cards.length) return N.asEarlier(numbersOf(since_earlier));
    if (changed.length > 0)
      return changed.length === cards.length ? N.changedAll : N.changed(numbersOf(changed));
    return cards.length > 0 && isAboutSymbols && N.changedNone;
  };
  const parts = [
    ...edits.map((edit) => what(edit, before, outcome)),
    kept.length > 0 ? N.keptByHand(numbersOf(kept)) : which(),
  ];
  return parts.filter(Boolean).join(" ");
}
