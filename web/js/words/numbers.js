// Numbers and dates as the page's language writes them.
import { catalogue, message, t } from "./say.js";

/** @import { Message } from "../types.js" */
/**
 * The numbers that a field takes. A number that need not be whole is a length in millimetres.
 * @typedef {{ least: number, most: number, isWhole?: boolean }} Range
 */

const MILLIMETRES = { mm: 1, cm: 10, in: 25.4, мм: 1, см: 10 };

/**
 * The number that was typed, if it is one. The mark that the language does not use for decimals
 * groups thousands where it can, and is otherwise taken for a decimal mark too. A space groups them in
 * any language.
 * @param {string} text
 */
function numberIn(text) {
  const other = t("decimal_mark") === "," ? "." : ",";
  const digits = text.trim().replace(/^[1-9]\d{0,2}(\s\d{3})+(?!\d)/, (spaced) => spaced.replace(/\s/g, ""));
  const [whole, ...decimals] = digits.split(t("decimal_mark"));
  const groups = whole.split(other);
  const isGrouped = /^[1-9]\d{0,2}$/.test(groups[0]) && groups.slice(1).every((one) => one.length === 3);
  const plain = [...(isGrouped ? [groups.join("")] : groups), ...decimals].join(".");
  return /^(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

/**
 * The number that was typed, or why it will not do.
 * @param {string} text
 * @param {Range} range
 * @returns {number | Message}
 */
export function readNumber(text, { least, most, isWhole = false }) {
  const withUnit = !isWhole && text.toLowerCase().match(/^(.*?)(mm|cm|in|мм|см) *$/);
  const digits = withUnit ? withUnit[1] : text;
  const unit = withUnit ? withUnit[2] : "mm";
  const typed = numberIn(digits);
  const number = typed && Number((typed * MILLIMETRES[/** @type {"mm"} */ (unit)]).toFixed(4));
  const fits = number !== undefined && number >= least && number <= most;
  return fits && (!isWhole || Number.isInteger(number))
    ? number
    : message("field_needs_number", { least, most, whole: isWhole });
}

/**
 * A date and time as the browser's own region writes them, if that speaks the page's language.
 * @param {Date} date
 */
export function shownDate(date) {
  const locale = navigator.languages.find((tag) => tag.startsWith(`${catalogue.code}-`)) ?? catalogue.code;
  return date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
