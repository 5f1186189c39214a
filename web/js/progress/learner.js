// Puzzles that follow the learner: harder after success, easier after a miss, and a missed one comes back.
import { newSeed } from "../api.js";
import { GRADES } from "../games/steps.js";
import { keepNumber, keepWords, keptNumber, keptWords } from "./kept.js";

/** A puzzle follows from its game and these. @typedef {{ grade: number, seed: number }} PuzzleChoice */

/** A level rises by one with each puzzle that is solved unaided. This many make a star. */
const LEVELS_PER_STAR = 3;
const HIGHEST_LEVEL = GRADES * LEVELS_PER_STAR - 1;
/** A missed puzzle comes back after this many new ones. */
const NEW_BETWEEN = 2;
const MOST_MISSED = 30;

/** @param {PuzzleChoice} puzzle */
export const nameOf = ({ grade, seed }) => `${grade}.${seed}`;

export class Learner {
  #game;
  /** How many new puzzles have been set since one was missed or came back. */
  #newOnes = 0;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  get #level() {
    return Math.min(keptNumber(`puzzle level ${this.#game}`), HIGHEST_LEVEL);
  }

  set #level(level) {
    keepNumber(`puzzle level ${this.#game}`, Math.max(0, Math.min(level, HIGHEST_LEVEL)));
  }

  /** The names of the puzzles that are to come back, the oldest first. */
  get #missed() {
    return keptWords(`missed puzzles ${this.#game}`).filter((name) => /^[1-5]\.\d{1,15}$/.test(name));
  }

  set #missed(names) {
    keepWords(`missed puzzles ${this.#game}`, names.slice(-MOST_MISSED));
  }

  get grade() {
    return 1 + Math.floor(this.#level / LEVELS_PER_STAR);
  }

  set grade(grade) {
    this.#level = (grade - 1) * LEVELS_PER_STAR;
    this.#newOnes = 0;
  }

  get solved() {
    return keptNumber(`puzzles solved ${this.#game}`);
  }

  /** @param {PuzzleChoice} puzzle */
  hasMissed(puzzle) {
    return this.#missed.includes(nameOf(puzzle));
  }

  /** @returns {PuzzleChoice} */
  next() {
    const [oldest, ...others] = this.#missed;
    if (!oldest || this.#newOnes < NEW_BETWEEN) {
      this.#newOnes++;
      return { grade: this.grade, seed: newSeed() };
    }
    // It goes to the back, so that one which is skipped does not hold the others up.
    [this.#missed, this.#newOnes] = [[...others, oldest], 0];
    const [grade, seed] = oldest.split(".").map(Number);
    return { grade, seed };
  }

  /** Has a puzzle come back later. @param {PuzzleChoice} puzzle */
  bringBack(puzzle) {
    [this.#missed, this.#newOnes] = [[...this.#missed, nameOf(puzzle)], 0];
  }

  /**
   * Takes in the first try at a puzzle.
   * @param {PuzzleChoice} puzzle
   * @param {"right" | "helped" | "wrong"} verdict
   */
  judge(puzzle, verdict) {
    this.#missed = this.#missed.filter((name) => name !== nameOf(puzzle));
    if (verdict === "wrong" && puzzle.grade <= this.grade) this.#level--;
    if (verdict !== "right") return this.bringBack(puzzle);
    if (puzzle.grade >= this.grade) this.#level++;
    keepNumber(`puzzles solved ${this.#game}`, this.solved + 1);
  }
}
