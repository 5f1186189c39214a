// One puzzle on the screen. It is a match against the perfect player, of which the first move is judged.
import { ask } from "../api.js";
import { mainButton } from "../games/frame.js";
import { helpPanel } from "../games/help.js";
import { Match } from "../games/match.js";
import { result } from "../games/result.js";
import { sound } from "../games/sounds.js";
import * as table from "../games/table.js";
import { retryWithAlert } from "../retrying.js";
import { anyOf } from "../signals.js";
import { button } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { message, say, sentences, t } from "../words/say.js";

/** @import { Frame } from "../games/frame.js" */
/** @import { PageGame } from "../games/types.js" */
/** @import { PuzzleChoice } from "../progress/learner.js" */
/** @import { MatchAct, MatchView, Message, PuzzleView, Value } from "../types.js" */
/** @import { Child } from "../ui/patch.js" */

export class Attempt {
  /** @type {PuzzleChoice | undefined} */
  choice;
  /** @type {PuzzleView | undefined} */
  puzzle;
  /**
   * What came of the first move. A wrong one has the computer's reply, once that is made.
   * @type {{ isRight: boolean, reply?: Message } | undefined}
   */
  answer;
  /** Whether the next puzzle is on its way. */
  isLoading = true;
  /** Whether a wrong answer gets the perfect player's reply. */
  isRefuted = true;
  /** Called with each answer. @type {(verdict: "right" | "helped" | "wrong") => void} */
  onanswer = () => {};
  /** Whether the puzzle is being played to its end. */
  #isPlayedOn = false;
  #wasHelped = false;
  #setting = new AbortController();
  #frame;
  #leaveSignal;

  /** @param {PageGame} game @param {Frame} frame @param {AbortSignal} leaveSignal */
  constructor(game, frame, leaveSignal) {
    this.#frame = frame;
    this.#leaveSignal = leaveSignal;
    this.match = new Match(game, leaveSignal, () => {
      this.#wasHelped ||= this.match.help !== undefined;
      frame.draw();
    });
    this.match.onview = (view, act) => this.#follow(view, act);
  }

  /** @param {PuzzleChoice} choice */
  async set(choice) {
    this.#setting.abort();
    this.#setting = new AbortController();
    this.isLoading = true;
    const signal = anyOf(this.#leaveSignal, this.#setting.signal);
    const game = this.match.game.name;
    const { puzzles } = await retryWithAlert(
      () => ask({ op: "puzzles", game, count: 1, ...choice }, signal),
      signal,
    );
    [this.choice, this.puzzle] = [choice, puzzles[0]];
    await this.#restart();
    this.#wasHelped = false;
  }

  #restart() {
    return this.puzzle && this.match.open({ settings: this.puzzle.settings });
  }

  /** @param {MatchView} view @param {MatchAct} [act] */
  #follow({ last }, act) {
    if (!last) [this.answer, this.#isPlayedOn, this.isLoading] = [undefined, false, false];
    else if (act?.do === "computer" && this.answer) this.answer.reply ??= last.described;
    else if (!this.answer) {
      const isRight = Boolean(this.puzzle?.answers.includes(last.move));
      this.answer = { isRight };
      sound(isRight ? "right" : "wrong");
      this.onanswer(!isRight ? "wrong" : this.#wasHelped ? "helped" : "right");
    }
    this.match.holdsComputer = Boolean(
      this.answer && (this.answer.isRight || !this.isRefuted) && !this.#isPlayedOn,
    );
  }

  #playOn() {
    [this.#isPlayedOn, this.match.holdsComputer] = [true, false];
    return this.match.view?.awaits_computer ? this.match.askComputer() : this.#frame.draw();
  }

  /** @param {Child} next the button that leads on from a puzzle that is solved */
  #actions(next) {
    const { match, answer } = this;
    const isOver = match.view?.is_round_over;
    const playOn = !isOver && button(t("puzzle_play_on"), () => this.#playOn(), { key: "on" });
    const retry = mainButton("retry", t("game_try_again"), () => this.#restart());
    if (match.holdsComputer) return [next, playOn];
    if (answer && isOver) return answer.isRight ? next : retry;
    const hasFailed = answer?.reply && !this.#isPlayedOn && !match.lit;
    return hasFailed ? [retry, playOn] : table.moveActions(match);
  }

  /** @param {Value} prompt */
  #note(prompt) {
    const { answer, match } = this;
    if (!answer) return prompt;
    if (this.#isPlayedOn) return undefined;
    if (match.holdsComputer) return this.puzzle?.solution;
    return sentences(
      message("puzzle_wrong"),
      answer.reply && message("puzzle_refuted", { described: answer.reply }),
      answer.reply && !match.view?.is_round_over && message("puzzle_see_why"),
    );
  }

  /**
   * The parts of the screen that every kind of puzzle has.
   * @param {Child} next the button that leads on from a puzzle that is solved
   * @param {Value | false} [remark] what is said before the task
   */
  parts(next, remark) {
    const { match } = this;
    const isSolved = match.holdsComputer && Boolean(this.answer?.isRight);
    const verdict = isSolved ? t("puzzle_right") : t("puzzle_wrong");
    const reason = this.puzzle?.reason && v("p", {}, say(this.puzzle.reason));
    const ending = match.holdsComputer && result(isSolved ? [match.players[0]] : [], verdict, reason);
    return {
      links: [{ href: `#/${match.game.name}`, label: t("game_play", { game: match.game.title() }) }],
      rules: match.rules,
      status: match.holdsComputer ? verdict : table.status(match),
      ...table.stage(match, this.#frame, { ending }),
      note: table.note(match, this.#note(sentences(remark, match.game.puzzlePrompt()))),
      actions: this.#actions(next),
      help: helpPanel(match),
    };
  }
}
