// Reading the symbols of a document.

/** @import { DeckDocument } from "../types.js" */

/** The user's symbols, and then those that fill the deck up. @param {DeckDocument | null} document */
export const entriesOf = (document) => (document ? [...document.symbols, ...document.fillers] : []);
