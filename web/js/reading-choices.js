// What a user can say about how a file is to be read, in the maker and in the checker.
import { labels, t } from "./words/say.js";

const ENCODINGS = [
  "UTF-8",
  "UTF-16LE",
  "UTF-16BE",
  "windows-1250",
  "windows-1251",
  "windows-1252",
  "windows-1253",
  "windows-1254",
  "macintosh",
  "Shift_JIS",
  "EUC-KR",
  "GBK",
];

/** @returns {Record<string, string>} */
export const separators = () => ({
  "": t("table_guessed"),
  ...labels("table_separators", ["tab", "comma", "semicolon", "bar", "space", "line", "none"]),
});

/** @returns {Record<string, string>} */
export const encodings = () => ({
  "": t("table_guessed"),
  ...Object.fromEntries(ENCODINGS.map((name) => [name, name])),
});
