// Playing a rule file's game against the computer.
import { explanation } from "../explanation.js";
import { player } from "../players.js";
import { button, form, labelled, repeatingButton, select } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { labels, message, say, sentences, t } from "../words/say.js";
import { AS_TYPED, faultShown } from "./editor.js";

/** @import { RuleView } from "../types.js" */
/** @import { OwnGameState } from "./state.js" */

const [YOU, COMPUTER] = [player("you"), player("computer")];

/** What has just happened, and what comes next. @param {RuleView} view */
function status({ reply, points, ending, hint }) {
  const scores = [YOU, COMPUTER].map(
    ({ name }, seat) => points && message("rule_points_of", { player: name, points: points[seat] }),
  );
  const end =
    ending === "draw" ? message("turn_draw") : message("turn_wins", ending === "win" ? YOU : COMPUTER);
  return sentences(
    reply && message("turn_moved", { name: COMPUTER.name, described: reply[0] }),
    reply?.[1] && message("turn_unproven"),
    ...scores,
    ending ? end : message("turn_to_move", YOU),
    hint && message("turn_hinted", { described: hint[1], prospect: hint[2] }),
  );
}

/** @param {OwnGameState} state @param {RuleView} view */
function game(state, view) {
  const choices = view.choices.map(([position, points], index) =>
    button(
      points === null ? position : `${position} (${points})`,
      () => state.act({ act: "move", text: String(index + 1) }),
      {
        class: view.hint?.[0] === index + 1 ? "small main" : "small",
      },
    ),
  );
  const typedMove = form(
    { class: "fields" },
    ({ move }) => state.act({ act: "move", text: move }),
    labelled(
      t("own_other_move", { count: view.more_choices }),
      v("input", { name: "move", class: "code", ...AS_TYPED }),
    ),
    v("div", {}, v("button", { class: "button" }, t("own_move"))),
  );
  return [
    v("p", { class: "position", translate: "no" }, view.position),
    v("p", { role: "status" }, say(status(view))),
    choices.length > 0 &&
      v(
        "div",
        { class: "row choices", role: "group", "aria-label": t("turn_choose"), translate: "no" },
        choices,
      ),
    view.more_choices > 0 && typedMove,
    v(
      "div",
      { class: "row" },
      !view.ending && [
        button(t("turn_hint"), () => state.act({ act: "hint" })),
        button(t("turn_why"), () => state.act({ act: "why" })),
      ],
      view.can_undo && [
        repeatingButton(t("undo"), () => state.act({ act: "undo" })),
        button(t("turn_review"), () => state.act({ act: "review" })),
      ],
    ),
    explanation(view.help),
  ];
}

/** @param {OwnGameState} state */
export function playPanel(state) {
  const { typed, draft, table, play } = state;
  const position = v("input", {
    name: "start",
    class: "code",
    value: typed.start,
    placeholder: table && `${table.game}(${table.parameters.join(", ")})`,
    oninput: (event) => (typed.start = event.target.value),
    ...AS_TYPED,
  });
  const setLevel = (/** @type {string} */ level) => (state.draft = { ...state.draft, level });
  const firsts = { you: t("first_you"), computer: t("first_opponent") };
  const setFirst = (/** @type {string} */ first) => (typed.first = first);
  return v(
    "section",
    { class: "panel stack own-play", "aria-label": t("own_play") },
    v("h2", {}, t("own_play")),
    form(
      { class: "fields" },
      () => state.start(),
      labelled(t("own_position"), position),
      labelled(
        t("turn_opponent"),
        select(labels("level", ["easy", "medium", "hard", "perfect"]), draft.level, setLevel),
      ),
      labelled(t("turn_first"), select(firsts, typed.first, setFirst)),
      v(
        "div",
        {},
        v("button", { class: play ? "button" : "button main" }, t(play ? "turn_again" : "turn_start")),
      ),
    ),
    faultShown(state.faults.play),
    play && game(state, play),
  );
}
