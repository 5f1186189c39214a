// The way out for a file that was refused for its encoding, and so has no table to choose one in.
import { encodings } from "../reading-choices.js";
import { labelled, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t, textRuns } from "../words/say.js";

/** @import { Maker } from "./state.js" */

/** Whether a message about added files asks for their encoding. @param {Maker} maker */
function isAskedFor(maker) {
  const texts = maker.now.deck?.notices.flatMap(({ cause, texts }) => (cause === "add" ? texts : [])) ?? [];
  return texts.flatMap(textRuns).some(({ control }) => control === "encoding");
}

/** The encoding of the files that are added next. It holds only while its control is shown. @param {Maker} maker */
export const chosenEncoding = (maker) => (isAskedFor(maker) && maker.encoding) || undefined;

/** @param {Maker} maker */
export function encodingField(maker) {
  const choose = (/** @type {string} */ name) => {
    maker.encoding = name;
    maker.changed();
  };
  return (
    isAskedFor(maker) &&
    v(
      "div",
      { class: "stack", "data-control": "encoding" },
      labelled(t("table_encoding"), select(encodings(), maker.encoding, choose)),
      v("p", { class: "soft" }, t("make_add_again")),
    )
  );
}
