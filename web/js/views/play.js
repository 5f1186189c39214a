// A game with turns, whose address holds it.
import { Coach } from "../games/coach.js";
import { Frame, mainButton, tool } from "../games/frame.js";
import { helpPanel } from "../games/help.js";
import { playWithOthers, waysToLearn } from "../games/links.js";
import { Match } from "../games/match.js";
import { openSending } from "../games/sending.js";
import { isUnderWay, openSetup, settingsAgain } from "../games/setup.js";
import * as table from "../games/table.js";
import { forgetGame, keepGame, linkToOpen } from "../progress/under-way.js";
import { button } from "../ui/controls.js";
import { message, sentences, t } from "../words/say.js";

/** @import { PageGame } from "../games/types.js" */
/** @import { Parts } from "../games/frame.js" */
/** @import { SettingTexts } from "../types.js" */
/**
 * The help that is open, which is opened again after a change of language.
 * @typedef {{ help?: "hint" | "why" | "review" | "coach", isCoached?: boolean, showsProof?: boolean }} Kept
 */

/** @param {PageGame} game */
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
 * @param {PageGame} game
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
   * While a board is being laid out, what takes the game's place.
   * @type {(() => Partial<Parts>) | undefined}
   */
  let editing;

  /** Whether the last move was made at this screen, and has not been sent. */
  let hasMoved = false;

  function sendMove() {
    hasMoved = false;
    const text = t("send_move_text", { game: game.title() });
    openSending(frame, t("send_move"), text, `#/${game.name}?${match.view?.link}`);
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
      editing = game.layOut?.begin(frame, match, settings, stopEditing);
      frame.draw();
    });
  }

  function actions() {
    const { view } = match;
    if (!view?.is_round_over) return table.moveActions(match);
    return [
      view.winners
        ? mainButton("again", t("game_play_again"), again)
        : mainButton("next", t("round_next"), () => match.act({ do: "next_round" })),
      button(t("turn_review"), () => match.showHelp("review"), { key: "review" }),
    ];
  }

  /** @returns {Parts} */
  function describe() {
    const coaching = coach.now();
    const { view } = match;
    const isMisere = Boolean(view?.settings.misere);
    const scores = table.scores(match, frame);
    return {
      title: game.title(),
      links: [playWithOthers(game.name), ...waysToLearn(game.name), ...(game.ownScreen?.links() ?? [])],
      rules: [...match.rules, ...(game.ownScreen?.rules() ?? [])],
      setUp,
      strip: table.seats(match),
      status: table.status(match),
      ...table.stage(match, frame, { bundles: coaching?.bundles }),
      note: table.note(
        match,
        coaching && sentences(isMisere && message("last_move", { loses: true }), coaching.said),
      ),
      actions: actions(),
      tools: [
        table.hintTool(match),
        table.whyTool(match),
        game.hasCoach && table.coachTool(coach),
        scores.tool,
        table.undoTool(match),
        tool("again", t("turn_again"), again),
        match.view?.settings.level === "two" &&
          tool("send", t("send_move"), sendMove, { class: hasMoved ? "tool main" : "tool" }),
      ],
      help:
        helpPanel(match) ??
        (frame.isLargeScreen && [scores.panel, view && game.ownScreen?.beside(match, view)]),
      ...(editing && { ending: null, ...editing() }),
    };
  }

  let hadGame = false;
  match.onview = (view, act) => {
    hasMoved = act?.do === "play";
    // A game that is set up here takes the place of the one before it, as the user was told.
    if (hadGame && !act) forgetGame(game.name);
    hadGame = true;
    keepGame(game.name, view);
  };
  match.showsProof = kept.showsProof ?? false;
  coach.isShown = kept.isCoached ?? false;
  leaveSignal.addEventListener("abort", () =>
    Object.assign(kept, { help: match.help?.help, isCoached: coach.isShown, showsProof: match.showsProof }),
  );
  frame.draw();
  const opened = linkToOpen(game.name, String(link));
  const isForTwo = opened === "for=two";
  /** @type {SettingTexts} */
  const settings = isForTwo ? { level: "two" } : {};
  const opening = match.open(opened && !isForTwo ? { link: opened } : { settings });
  await opening;
  if (kept.help && kept.help !== "coach") await match.showHelp(kept.help);
}
