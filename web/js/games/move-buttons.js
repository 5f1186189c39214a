// Buttons that each make one move.
import { button } from "../ui/controls.js";
import { t } from "../words/say.js";

/** @import { ShownMove } from "../types.js" */
/** @import { Match } from "./match.js" */

/** @param {ShownMove} move */
export const labelOf = ({ kind, pieces }) => t("turn_make", { kind, count: pieces.length });

/**
 * The button for one move, which lights the move while it is pointed at. Where there are only a few moves,
 * each has one.
 * @param {Match} match
 * @param {ShownMove} move
 */
export function moveButton(match, move) {
  const light = () => match.pointAt(move);
  const main = !match.lit || match.lit.move === move.move ? "main" : "";
  const narrow = match.legal.some(({ kind }) => kind === "pass") ? "beside-pass" : "";
  return button(labelOf(move), () => match.play(move.move), {
    key: labelOf(move),
    class: move.kind === "pass" ? "pass" : `${main} ${narrow}`,
    onpointerdown: light,
    onpointermove: light,
    onpointerleave: () => match.pointAt(),
  });
}

/** @param {Match} match */
export const moveButtons = (match) => match.legal.map((move) => moveButton(match, move));
