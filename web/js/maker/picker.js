// Choosing among the built-in symbols.
import { dialog, once } from "../controls.js";
import { roving } from "../dom.js";
import { v } from "../patch.js";
import { draw, urlOf } from "../shelf/drawings.js";
import { emojiOf } from "../shelf/looks.js";
import { insist } from "../shelf/press.js";
import { t } from "../words/say.js";
import { messages } from "./controls.js";

/** @import { DeckDocument, Found } from "../types.js" */
/** @import { Maker } from "./state.js" */

const CAUSE = "pick";

/** @param {Maker} maker */
export async function openPicker(maker) {
  maker.dialog = "built-in";
  maker.changed();
  if (maker.builtIn.length === 0) maker.builtIn = await insist({ do: "built_in" });
  maker.changed();
  await draw(
    maker.builtIn.flatMap((symbol) => symbol.looks),
    [],
    { afterEach: maker.changed },
  );
}

/** @param {Maker} maker @param {DeckDocument | null} document */
export function pickerDialog(maker, document) {
  const own = new Set(document?.symbols.map(({ faces }) => emojiOf(faces[0].look)));
  const waiting = maker.pending.filter((action) => action.kind === "pick");
  const choice = (/** @type {Found} */ symbol) => {
    const [look] = symbol.looks;
    const isChosen =
      waiting.findLast((action) => action.symbol.name === symbol.name)?.isWanted ?? own.has(emojiOf(look));
    const onclick = once(() => maker.submit({ kind: "pick", cause: CAUSE, symbol, isWanted: !isChosen }));
    return v(
      "button",
      { "aria-pressed": isChosen, onclick },
      v("img", { src: urlOf(look, []), alt: symbol.name, title: symbol.name }),
    );
  };
  const close = () => {
    maker.dialog = undefined;
    maker.changed();
  };
  const choices = v("div", { class: "picker", onpatched: roving }, maker.builtIn.map(choice));
  return dialog(t("make_built_in"), close, choices, v("div", { class: "at-foot" }, messages(maker, CAUSE)));
}
