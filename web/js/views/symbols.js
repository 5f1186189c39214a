// The deck maker's list of symbols, and the choice of built-in ones.
import { askMaker } from "../api.js";
import { loadFaces, urlOf } from "../cards.js";
import { button, dialog, h, roving, sentence } from "../dom.js";
import { W } from "../words.js";

/** @import { Design, Entry, Plan } from "../types.js" */

const M = W.make;

/** The symbol that waits for its partner. @type {Entry | undefined} */
let pairing;

/** @param {Design} design @param {Plan["entries"]} entries @param {(redraw?: boolean) => unknown} changed @param {HTMLElement} status */
export function symbolItems(design, entries, changed, status) {
  /** @param {Entry} entry */
  const remove = (entry) => (design.symbols = design.symbols.filter((other) => other !== entry));

  /** @param {Entry} entry */
  function pair(entry) {
    const first = pairing && design.symbols.includes(pairing) ? pairing : undefined;
    pairing = first ? undefined : entry;
    status.textContent = pairing ? M.pairing(entry.name) : "";
    if (first && first !== entry) {
      [first.second, design.wish.pairs] = [entry.face, true];
      remove(entry);
    }
    return changed(true);
  }

  return design.symbols.map((entry, index) => {
    const { looks = [], problem = null } = entries[index] ?? {};
    /** @param {string} label @param {string} value @param {(text: string) => unknown} set */
    const input = (label, value, set) =>
      h("input", {
        value,
        title: label,
        "aria-label": label,
        "data-key": label,
        maxlength: 120,
        dir: "auto",
        onchange: (event) => {
          set(event.target.value.trim());
          return changed();
        },
      });
    const rename = (/** @type {string} */ name) => {
      // A word is its own name, but a picture or an emoji stays as it is.
      if (name && "text" in entry.face && entry.face.text === entry.name) entry.face = { text: name };
      entry.name = name || entry.name;
    };
    const second = entry.second ?? { text: entry.name };
    return h(
      "li",
      { class: "stack" },
      h(
        "div",
        { class: "faces" },
        looks.map((look) => urlOf(look) && h("img", { src: urlOf(look), alt: "" })),
      ),
      input(M.name(index + 1), entry.name, rename),
      design.wish.pairs &&
        "text" in second &&
        input(M.second(index + 1), second.text, (text) => (entry.second = text ? { text } : null)),
      problem && h("p", { class: "bad" }, sentence(problem)),
      h(
        "div",
        { class: "row" },
        button(M.pair, () => pair(entry), {
          class: "small",
          "aria-label": M.pairWith(entry.name),
          "aria-pressed": pairing === entry,
          "data-key": `pair ${index}`,
        }),
        button(M.remove, () => remove(entry) && changed(), {
          class: "small",
          "aria-label": M.removeNamed(entry.name),
          "data-key": `remove ${index}`,
        }),
      ),
    );
  });
}

/** @param {Design} design @param {() => unknown} changed */
export async function pickBuiltIn(design, changed) {
  /** @type {{ emoji: string, name: string }[]} */
  const all = await askMaker({ do: "builtin" });
  const looks = all.map(({ emoji }) => ({ art: { text: emoji }, hue: 0, photos: "rounded" }));
  const images = all.map(({ name }) => h("img", { alt: name, title: name }));
  const choices = all.map(({ emoji, name }, index) => {
    const place = () => design.symbols.findIndex(({ face }) => "text" in face && face.text === emoji);
    const onclick = () => {
      if (place() < 0) design.symbols.push({ name, face: { text: emoji } });
      else design.symbols.splice(place(), 1);
      choice.setAttribute("aria-pressed", String(place() >= 0));
      return changed();
    };
    const choice = h("button", { "aria-pressed": place() >= 0, onclick }, images[index]);
    return choice;
  });
  dialog(M.builtIn, roving(h("div", { class: "picker" }, choices)));
  for (let start = 0; start < looks.length; start += 32) {
    await loadFaces(looks.slice(start, start + 32), {});
    looks.slice(start, start + 32).forEach((look, index) => (images[start + index].src = urlOf(look) ?? ""));
  }
}
