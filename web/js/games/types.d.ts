// What the page has to know of a game with turns. Each game's folder has one of these in `game.js`.
import type { GameName, MatchView, Message, SettingTexts, ShownBundle, Value } from "../types.js";
import type { Child } from "../ui/patch.js";
import type { Frame, Parts } from "./frame.js";
import type { Match } from "./match.js";

export interface PageGame {
  /** The name that its crate gives it. */
  name: GameName;
  /** Where it stands among the games. The lowest comes first. */
  order: number;
  title(): string;
  /** What it is about, and a picture of it, for the first screen. */
  blurb(): string;
  picture(): Child;
  /** How a move is made, before anything is set up. */
  howToMove(): string;
  /** The paragraphs of the rules that are in play. */
  rules(view: MatchView): string[];
  /** The rule in play and how to choose a move, in a few words. */
  reminder(view: MatchView): Value;
  /** What is to be done in a puzzle. */
  puzzlePrompt(): Value;
  board(match: Match, view: MatchView, stage: Stage): Child;
  /** The fields for its own settings. */
  fields(fields: Fields): Child;
  course: CourseOf<any>;

  /** The fields that only a room has, in the place of what `layOut` does at one screen. */
  roomFields?(fields: Fields): Child;
  /** Setting a game up on the board itself. `begin` gives what describes the screen until `done` is called. */
  layOut?: {
    label(): string;
    begin(frame: Frame, match: Match, settings: SettingTexts, done: () => void): () => Partial<Parts>;
  };
  /** The buttons that make a move, where one button for the move that is lit will not do. */
  moveActions?(match: Match, view: MatchView): Child;
  /** Further links and rules for the game's own screen, and what stands beside its board on a large one. */
  ownScreen?: {
    links(): { href: string; label: string }[];
    rules(): string[];
    beside(match: Match, view: MatchView): Child;
  };
  /** The settings that its puzzles heed, on paper and in a race, and the fields for those. */
  puzzleRules?: { usual: SettingTexts; fields(fields: Fields): Child };
  /** The settings that make it short enough for one round of a class's tournament. */
  inTournament?: SettingTexts;
  /** Whether it has a chart of won and lost heaps, and the plan of a lesson. */
  hasLesson?: boolean;
  hasCoach?: boolean;
  /** For a game that counts points. Its board shows the result of a round itself. */
  points?: {
    totals(view: MatchView): number[];
    sheet(match: Match, view: MatchView): Child;
  };
}

/** What a board is drawn with, besides its match. */
export interface Stage {
  /** The room that it has, in pixels. */
  room: { width: number; height: number };
  bundles: ShownBundle[];
  /** The card with the round's result, once there is one. */
  result: Child;
}

/** The controls that change a draft of the settings, each by the name of its setting. */
export interface Fields {
  draft: SettingTexts;
  change(changes: SettingTexts): void;
  list(name: string, label: string, options: Record<string, string>): Child;
  text(name: string, label: string, more?: object): Child;
  tick(name: string, label: string): Child;
}

/** A short course. Each step has a task and an idea in the catalogue, under its name. */
export interface Lessons<Name extends string, Step> {
  steps: ({ name: Name } & Step)[];
  task(name: Name): Message;
  idea(name: Name): Message;
}

/** A course in which each step is a game that the learner can win against the perfect player. */
export type CourseOf<Name extends string> = Lessons<
  Name,
  { settings: SettingTexts; coach?: "shown" | "offered" }
>;
