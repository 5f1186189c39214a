// Abstrac on the page.
import { playingCard } from "../../playing-card.js";
import { message, say, sentences, t } from "../../words/say.js";
import { moveButtons } from "../move-buttons.js";
import { abstracBoard, boardOf, scoreSheet } from "./board.js";
import { course } from "./course.js";

/** @import { MatchView } from "../../types.js" */
/** @import { PageGame } from "../types.js" */

const lengths = () => ({
  ...Object.fromEntries([1, 2, 4].map((deals) => [deals, t("abstrac_deals", { deals })])),
  ...Object.fromEntries([300, 500].map((points) => [`t${points}`, t("abstrac_target", { points })])),
});

/** @param {MatchView} view */
function rules({ settings: { reversal, deal, length } }) {
  const end = length.startsWith("t")
    ? message("abstrac_rules_target", { points: Number(length.slice(1)) })
    : message("abstrac_rules_deals", { deals: Number(length) });
  return [
    t("abstrac_rules_take"),
    t("abstrac_rules_points"),
    say(sentences(message("abstrac_rules_score"), Boolean(reversal) && message("abstrac_rules_reversal"))),
    // A puzzle or a lesson is one deal that has already begun.
    ...(deal && length === "1" ? [] : [say(sentences(message("abstrac_rules_start"), end))]),
  ];
}

/** @param {MatchView} view */
function reminder(view) {
  if (view.legal?.some(({ kind }) => kind === "pass")) return message("abstrac_choose");
  const withoutPoints = boardOf(view).state.hands.filter(({ points }) => points === 0);
  const isReversed = view.settings.reversal && withoutPoints.length === 1;
  return message(isReversed ? "abstrac_reversal_warning" : "abstrac_reminder");
}

/** @type {PageGame} */
export const abstrac = {
  name: "abstrac",
  order: 3,
  title: () => t("abstrac_title"),
  blurb: () => t("abstrac_blurb"),
  picture: () => [
    playingCard({ rank: "Q", suit: "S" }),
    playingCard({ rank: "K", suit: "H" }),
    playingCard({ rank: "A", suit: "C" }),
  ],
  howToMove: () => t("abstrac_rules_take"),
  rules,
  reminder,
  puzzlePrompt: () => message("abstrac_puzzle_prompt"),
  board: abstracBoard,
  fields: ({ list, tick }) => [
    list("length", t("abstrac_length"), lengths()),
    tick("fair", t("abstrac_fair")),
    tick("reversal", t("abstrac_reversal")),
  ],
  inTournament: { length: "1" },
  moveActions: moveButtons,
  points: { totals: (view) => boardOf(view).state.totals, sheet: scoreSheet },
  course,
};
