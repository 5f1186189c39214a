// Which language the page speaks: the one that the user chose, or else the browser's.
import { persistent } from "../remembered.js";
import { useCatalogue } from "./say.js";

/** @typedef {{ code: string, name: string }} Language */

/** The milliseconds after which a page that got no words asks again. */
const RETRY = 1000;
/** The regions where people print on Letter paper, by the Unicode CLDR. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** @param {string} name */
async function fetchWords(name) {
  const response = await fetch(`words/${name}.json`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** The languages, with the most wanted first. @param {Language[]} languages */
function inOrder(languages) {
  const wanted = [
    persistent.recall("language"),
    ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]),
    "en",
  ];
  const codes = wanted.map((code) => code.toLowerCase());
  const rank = (/** @type {Language} */ { code }) =>
    [...codes, code.toLowerCase()].indexOf(code.toLowerCase());
  return languages.toSorted((a, b) => rank(a) - rank(b));
}

/** @param {string} code @param {string} edge @param {AbortSignal} [signal] */
async function loadLanguage(code, edge, signal) {
  const catalogue = await fetchWords(code);
  signal?.throwIfAborted();
  useCatalogue(catalogue, edge);
  document.documentElement.lang = code;
}

/**
 * Takes up the most wanted language that can be fetched, and gives all that there are. Without words the page
 * can say nothing, so it asks until it gets some.
 * @param {string} edge
 * @returns {Promise<Language[]>}
 */
export async function loadPreferredLanguage(edge) {
  for (;;) {
    const languages = await fetchWords("languages").catch(() => []);
    // The program has every language, so one that it fails to send is asked for again.
    for (const { code } of inOrder(languages).slice(0, edge === "served" ? 1 : undefined)) {
      try {
        await loadLanguage(code, edge);
        return languages;
      } catch {
        // Offline, the site has only the languages that were used.
      }
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}

/** @param {string} code @param {string} edge @param {AbortSignal} signal */
export async function switchTo(code, edge, signal) {
  await loadLanguage(code, edge, signal);
  persistent.remember("language", code);
}

/** The first region that the browser names, or "". */
export const usualRegion = () =>
  navigator.languages.map((tag) => tag.match(/-([a-z]{2})(-|$)/i)?.[1].toUpperCase()).find(Boolean) ?? "";

export const usualPaper = () => (LETTER_REGIONS.includes(usualRegion()) ? "letter" : "a4");
