// Where a learner is in a course. The browser keeps the names of the steps that are done.
import { mainButton } from "../games/frame.js";
import { result } from "../games/result.js";
import { stepButtons } from "../games/steps.js";
import { keepWords, keptWords } from "../progress/kept.js";
import { recall, remember } from "../remembered.js";
import { v } from "../ui/patch.js";
import { say, t } from "../words/say.js";

/** @import { Lessons } from "../games/types.js" */

/** @template {string} Name @template Step */
export class Course {
  /**
   * Called to start a step, with what was kept of it if it is taken up again.
   * @type {(step: { name: Name } & Step, kept: string) => unknown}
   */
  onstep = () => undefined;
  #game;
  #title;
  #lessons;
  #steps;
  #done;
  #index;

  /**
   * Opens the course at the step that is named, or else at the first that is not done.
   * @param {string} game
   * @param {string} title the game's
   * @param {Lessons<Name, Step>} lessons
   * @param {string | null} name
   */
  constructor(game, title, lessons, name) {
    const { steps } = lessons;
    this.#title = title;
    this.#lessons = lessons;
    this.#game = game;
    this.#steps = steps;
    this.#done = new Set(keptWords(`course ${game}`));
    const named = steps.findIndex((step) => step.name === name);
    const firstNotDone = steps.findIndex((step) => !this.#done.has(step.name));
    this.#index = named >= 0 ? named : Math.max(0, firstNotDone);
  }

  get step() {
    return this.#steps[this.#index];
  }

  /** What the learner is to do in the present step. */
  get task() {
    return this.#lessons.task(this.step.name);
  }

  /** Starts a step, or the present one again. */
  go(index = this.#index) {
    this.#index = index;
    this.keep("");
    return this.resume();
  }

  /** Keeps how the present step stands, so that it outlasts a reload. @param {string} state */
  keep(state) {
    remember(`step ${this.#game} ${this.step.name}`, state);
  }

  /** Takes the present step up where it was left. */
  resume() {
    history.replaceState(null, "", `#/learn?v=1&game=${this.#game}&step=${this.step.name}`);
    return this.onstep(this.step, recall(`step ${this.#game} ${this.step.name}`));
  }

  finishStep() {
    const key = `course ${this.#game}`;
    // Another tab may have done steps of its own.
    this.#done = new Set([...this.#done, ...keptWords(key), this.step.name]);
    keepWords(key, [...this.#done]);
  }

  /** The parts of the screen that every course has. */
  parts() {
    const game = this.#title;
    const steps = this.#steps.map(({ name }, index) => {
      const isDone = this.#done.has(name);
      return { label: t("course_step", { number: index + 1, done: isDone }), isDone };
    });
    return {
      title: t("course_title", { game }),
      links: [{ href: `#/${this.#game}`, label: t("game_play", { game }) }],
      strip: stepButtons(steps, this.#index, (index) => this.go(index)),
    };
  }

  /** What the learner is told once the step is done. */
  idea() {
    return result(
      [{ seat: 0, isComputer: false }],
      t("course_well_done"),
      v("p", {}, say(this.#lessons.idea(this.step.name))),
    );
  }

  /** The button that leads to the next step, or from the last step to the puzzles or the plane. */
  nextButton() {
    if (this.#index + 1 < this.#steps.length)
      return mainButton("next", t("course_next"), () => this.go(this.#index + 1));
    const [href, choice] =
      this.#game === "dobble"
        ? ["#/plane", /** @type {const} */ ("plane")]
        : [`#/puzzles?game=${this.#game}`, /** @type {const} */ ("puzzles")];
    return v("a", { key: "end", class: "button main", href }, t("title", { choice }));
  }
}
