// Saying things aloud, for those who cannot read. A voice that runs elsewhere would be sent the user's
// words, so only those of the device are used.
import { persistent } from "../remembered.js";
import { notice } from "../ui/notice.js";
import { catalogue, message } from "../words/say.js";

export const canSpeak = "speechSynthesis" in window;

let isOn = canSpeak && persistent.recall("speech") === "on";
/** The languages that the user has been told have no voice. @type {Set<string>} */
const missing = new Set();

export const isSpeaking = () => isOn;

/** @param {boolean} wanted */
export function setSpeaking(wanted) {
  isOn = wanted;
  persistent.remember("speech", wanted ? "on" : "");
  missing.clear();
  hush();
}

export const hush = () => canSpeak && speechSynthesis.cancel();

/** The device's voices. A browser may list none until it has looked for them. */
async function voices() {
  if (speechSynthesis.getVoices().length === 0)
    await new Promise((resolve) => {
      speechSynthesis.onvoiceschanged = resolve;
      setTimeout(resolve, 1000);
    });
  return speechSynthesis.getVoices().filter(({ localService }) => localService);
}

/** @param {string} code */
const baseOf = (code) => code.toLowerCase().split(/[-_]/)[0];

/** Counts what is to be said, so that only the latest is. */
let latest = 0;

/** Says a text in the place of whatever is being said, if speech is on. @param {string} text */
export async function speak(text, language = catalogue.code) {
  if (!isOn || !text) return;
  const own = ++latest;
  const fitting = (await voices()).filter(({ lang }) => baseOf(lang) === baseOf(language));
  const voice = fitting.find(({ lang }) => navigator.languages.includes(lang)) ?? fitting.at(0);
  if (own !== latest || !isOn) return;
  hush();
  if (voice) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  } else if (!missing.has(language)) {
    missing.add(language);
    const name = new Intl.DisplayNames(catalogue.code, { type: "language" }).of(baseOf(language));
    notice(message("speech_no_voice", { language: name ?? language }));
  }
}
