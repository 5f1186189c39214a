// Short tunes, made by the browser.
import { persistent } from "../remembered.js";

/** The notes of each tune, in semitones from the A of 440 Hz. */
const TUNES = {
  move: [-2],
  right: [7, 12],
  wrong: [-14, -17],
  win: [3, 7, 10, 15, 10, 15],
  loss: [3, -2, -5],
};
const NOTE_SECONDS = 0.11;

let isOn = persistent.recall("sounds") !== "off";
/** @type {AudioContext | undefined} */
let context;

export const hasSounds = () => isOn;

/** @param {boolean} wanted */
export function setSounds(wanted) {
  isOn = wanted;
  persistent.remember("sounds", wanted ? "on" : "off");
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  // A browser makes no sound for a page that has not been touched, and would save them all up.
  if (!isOn || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
  for (const [index, note] of TUNES[name].entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(context, { gain: 0.15 });
    volume.gain.setTargetAtTime(0, start + 0.03, 0.05);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  }
}
