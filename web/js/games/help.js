// The answer to "Why?" and the review, in a panel of their own.
import { explanation } from "../explanation.js";
import { button } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { say, sentences, t } from "../words/say.js";
import { stillBoard } from "./still.js";

/** @import { Child } from "../ui/patch.js" */
/** @import { Message, RoundReview } from "../types.js" */
/** @import { Match } from "./match.js" */

/** The size of the picture in the answer to "Why?", which fits the narrowest phone. */
const PICTURE = { width: 290, height: 215 };

/** @param {Match} match @param {RoundReview} round */
function review({ players }, { moves, conclusion, lesson }) {
  const headings = [t("review_move"), t("review_verdict")].map((label) => v("th", { scope: "col" }, label));
  const rows = moves.map(({ seat, described, verdict, remarks }, index) =>
    v(
      "tr",
      { class: verdict },
      v("td", {}, `${index + 1}. ${t("turn_moved", { name: players[seat].who.name, described })}`),
      v("td", {}, say(sentences(...remarks))),
    ),
  );
  return [
    v("p", {}, say(conclusion)),
    v("table", { class: "review" }, v("tr", {}, headings), rows),
    explanation(lesson),
  ];
}

/** @param {Match} match @param {string} title @param {Child} content @param {Message | null} [remark] */
const panel = (match, title, content, remark) =>
  v(
    "section",
    { key: title, class: "panel", "aria-label": title },
    v(
      "div",
      { class: "row heading" },
      v("h2", {}, title),
      button(t("close"), () => match.closeHelp(), { class: "small" }),
      remark && v("p", { class: "good" }, say(remark)),
    ),
    v("div", { class: "stack", tabindex: 0 }, content),
  );

/** @param {Match} match @param {Message | null} [remark] what a review would hide on a small screen */
export function helpPanel(match, remark) {
  const { help, view, players } = match;
  if (help?.help === "why") {
    const side = view && v("p", { class: "soft" }, t("turn_why_for", players[view.to_move].who));
    const hasNoSide = view?.is_round_over && match.game.points;
    const { gist, parts } = help;
    if (!gist) return panel(match, t("turn_why"), [!hasNoSide && side, explanation(parts)]);
    const ontoggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
      (match.showsProof = target.open);
    const [lit, described] = gist.play ?? [];
    return panel(match, t("turn_why"), [
      v(
        "div",
        { class: "gist stack" },
        v("p", {}, say(gist.sentence)),
        stillBoard(match, PICTURE, { lit, bundles: gist.bundles }),
        described && v("p", { class: "soft" }, t("turn_lit_move", { described })),
      ),
      side,
      v(
        "details",
        { open: match.showsProof, ontoggle },
        v("summary", {}, t("turn_proof")),
        v("div", { class: "stack" }, explanation(parts)),
      ),
    ]);
  }
  if (help?.help !== "review") return null;
  return panel(match, t("review_title"), reviewOf(match, help.rounds), remark);
}

/** @param {Match} match @param {RoundReview[]} rounds */
export const reviewOf = (match, rounds) =>
  rounds.map((round, index) => [
    rounds.length > 1 && v("h3", {}, t("review_deal", { number: index + 1 })),
    review(match, round),
  ]);
