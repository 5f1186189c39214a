// A game of Nim, Tac Tix or Abstrac, whose address holds it.
import { button } from "../controls.js";
import { scoreSheet } from "../games/boards/abstrac.js";
import { Coach } from "../games/coach.js";
import { Frame, mainButton, tool } from "../games/frame.js";
import { helpPanel } from "../games/help.js";
import { layingOut } from "../games/laying-out.js";
import { playWithOthers, waysToLearn } from "../games/links.js";
import { Match } from "../games/match.js";
import { rulesOf } from "../games/rules.js";
import { canSend, openSending } from "../games/sending.js";
import { isUnderWay, openSetup, settingsAgain } from "../games/setup.js";
import * as table from "../games/table.js";
import { v } from "../patch.js";
import { recall, remember } from "../remembered.js";
import { message, sentences, t } from "../words/say.js";

/** @import { GameName } from "../types.js" */
/** @import { Parts } from "../games/frame.js" */
/** @import { Settings } from "../games/match.js" */
/**
 * The help that is open, which is opened again after a change of language.
 * @typedef {{ help?: "hint" | "why" | "review" | "coach", isCoached?: boolean }} Kept
 */

/** @param {GameName} game */
export const playScreen =
  (game) =>
  (
    /** @type {HTMLElement} */ screen,
    /** @type {URLSearchParams} */ link,
    /** @type {AbortSignal} */ leaveSignal,
    /** @type {Kept} */ kept,
  ) =>
    play(game, screen, link, leaveSignal, kept);

/**
 * @param {GameName} game
 * @param {HTMLElement} screen
 * @param {URLSearchParams} link
 * @param {AbortSignal} leaveSignal
 * @param {Kept} kept
 */
async function play(game, screen, link, leaveSignal, kept) {
  const frame = new Frame(screen, leaveSignal, describe);
  const match = new Match(game, leaveSignal, frame.draw);
  const coach = new Coach(match);
  /**
   * While Tac Tix is being laid out, what takes the game's place.
   * @type {(() => Partial<Parts>) | undefined}
   */
  let editing;

  /** Whether the last move was made at this screen, and has not been sent. */
  let hasMoved = false;

  function sendMove() {
    hasMoved = false;
    const text = t("send_move_text", { game: t("title", { choice: game }) });
    openSending(frame, t("send_move"), text, `#/${game}?${match.view?.link}`);
  }
  const again = () =>
    frame.startAnew(isUnderWay(match), () => match.open({ settings: settingsAgain(match) }));
  const stopEditing = () => {
    editing = undefined;
    frame.draw();
  };
  /**
   * Opens the dialog for setting up a game. A press that comes before the first game has loaded waits for it.
   */
  async function setUp() {
    await opening.catch(() => {});
    if (!match.view || leaveSignal.aborted) return;
    openSetup(frame, match, (settings) => {
      editing = layingOut(frame, match, settings, stopEditing);
      frame.draw();
    });
  }

  function actions() {
    const { view } = match;
    if (!view?.is_round_over) return table.moveActions(match);
    return [
      view.winners
        ? mainButton("again", t("game_play_again"), again)
        : mainButton("next", t("abstrac_next"), () => match.act({ do: "next_round" })),
      button(t("turn_review"), () => match.showHelp("review"), { key: "review" }),
    ];
  }

  /** @returns {Parts} */
  function describe() {
    const coaching = coach.now();
    const [board, isMisere] = [match.view?.board, Boolean(match.view?.settings.misere)];
    const sheet = board?.game === "abstrac" && scoreSheet(match, board.state);
    const mayType =
      frame.isLargeScreen &&
      board?.game === "nim" &&
      board.rows.length > 0 &&
      match.view?.legal &&
      !match.view.is_round_over;
    return {
      title: t("title", { choice: game }),
      links: [
        playWithOthers(game),
        ...waysToLearn(game),
        ...(game === "nim" ? [{ href: "#/values", label: t("title", { choice: "values" }) }] : []),
      ],
      rules: [
        ...rulesOf(game, match.view),
        ...(game === "nim" ? [t("nim_rules_coach"), t("nim_rules_typing")] : []),
      ],
      setUp,
      strip: table.seats(match),
      status: table.status(match),
      stage: table.stage(match, frame, { bundles: coaching?.bundles }),
      note: table.note(
        match,
        coaching && sentences(isMisere && message("last_move", { loses: true }), coaching.said),
      ),
      actions: actions(),
      tools: [
        table.hintTool(match),
        table.whyTool(match),
        game === "nim" && table.coachTool(coach),
        sheet &&
          !frame.isLargeScreen &&
          tool("sheet", t("game_scores"), () => frame.open(t("score_sheet"), () => sheet)),
        table.undoTool(match),
        tool("again", t("turn_again"), again),
        match.view?.settings.level === "two" &&
          canSend() &&
          tool("send", t("send_move"), sendMove, { class: hasMoved ? "tool main" : "tool" }),
      ],
      help:
        helpPanel(match) ??
        (frame.isLargeScreen && [
          sheet && v("div", { class: "panel scores", tabindex: 0 }, v("h2", {}, t("score_sheet")), sheet),
          mayType && table.typedMove(match),
        ]),
      ...editing?.(),
    };
  }

  match.onview = (view, act) => {
    hasMoved = act?.do === "play";
    history.replaceState(null, "", `#/${game}?${view.link}`);
    // A slip onto Home or Back must not cost the game, so its name leads back to it.
    remember(`under way ${game}`, isUnderWay(match) ? view.link : "");
  };
  coach.isShown = kept.isCoached ?? false;
  leaveSignal.addEventListener("abort", () =>
    Object.assign(kept, { help: match.help?.help, isCoached: coach.isShown }),
  );
  frame.draw();
  const opened = String(link) || recall(`under way ${game}`);
  const isForTwo = opened === "for=two";
  /** @type {Settings} */
  const settings = isForTwo ? { level: "two" } : {};
  const opening = match.open(opened && !isForTwo ? { link: opened } : { settings });
  await opening;
  if (kept.help && kept.help !== "coach") await match.showHelp(kept.help);
}
