// What the `api` crate takes and gives.

export type Question = { op: string; [field: string]: unknown };

export type Reply = { ok?: unknown; error?: string; missing?: string[] };

/** What differs between the page that the program serves and the static site. */
export interface Backend {
  words: { font: string; table: string; option: (flag: string) => string };
  send(request: Question, signal?: AbortSignal): Promise<Reply>;
  /** A built-in deck that was laid out beforehand, with an SVG for each of its looks. */
  packed?(perCard: string, signal: AbortSignal): Promise<(Packed & { faces: string[] }) | undefined>;
  start?(footer: HTMLElement): void;
}

export type Block = { text: string } | { figure: string[] };

export interface View<State> {
  state: State;
  to_move: number;
  over: boolean;
  winner: number | null;
  moves: string[];
  last: string | null;
  advice?: { move: string; unproven?: boolean; described?: string; prospect?: string } | null;
  blocks?: Block[];
  outcome?: "win" | "loss" | "draw" | null;
  review?: {
    moves: { name: string; described: string; verdict: string; remark: string }[];
    conclusion: string;
    lesson: Block[];
  };
}

export interface NimState {
  heaps: string[];
  instruction: string;
  gesture: "take" | "range" | "split" | "several";
  most: string | null;
}

export interface PlayingCard {
  rank: string;
  suit: "S" | "H" | "D" | "C";
  column: number;
  lit: boolean;
}

export interface AbstracState {
  row: PlayingCard[];
  hands: { cards: PlayingCard[]; combinations: [string, number][]; points: number }[];
  legal: string[];
  sheet: number[][];
  totals: number[];
  match_over: boolean;
  leader: number | null;
}

export interface Explored {
  svg: string;
  to: number;
  instruction: string;
  period: string | null;
  preperiod: string | null;
  largest: number;
  first: number[];
}

export interface DobbleView {
  players: { count: number; chances: { cards: [number, number]; target: number }[]; paused_until: number }[];
  middle: number | null;
  events: number;
  last: { player: number; symbol: number; verdict: "right" | "wrong" | "too_late" } | null;
  next: number | null;
  winners: number[];
}

export type Art = { picture: string } | { text: string };
export interface Entry {
  name: string;
  face: Art;
  second?: Art | null;
}
export interface Look {
  art: Art;
  hue: number;
  photos: string;
}
export interface Placement {
  symbol: number;
  face: number;
  x: number;
  y: number;
  width: number;
  turn: number;
}
export type Pictures = Record<string, string>;

export interface Design {
  symbols: Entry[];
  wish: { per_card: number | null; cards: number | null; fill: boolean; pairs: boolean };
  style: { shape: string; size: number | null; gap: number; margin: number; sizes: string; upright: boolean };
  photos: string;
  keep_alike: boolean;
  seed: number;
}

export interface Project {
  design: Design;
  sheets: {
    paper: string;
    bleed: number;
    marks: string | null;
    back: Art | null;
    flip: string;
    legend: boolean;
  };
  cards: (Placement[] | null)[];
}

export interface Deck {
  cards: number[][];
  names: string[];
  looks: Look[][];
  unused: string[];
  /** How many of the last symbols are built in. */
  added: number;
  shape: string;
  width: number;
  height: number;
}

export interface Packed {
  deck: Deck;
  cards: Placement[][];
}

export interface Plan {
  entries: { looks: Look[]; problem: string | null }[];
  outlook: string;
  problem: string | null;
  deck: Deck | null;
  per_page: number | null;
}

export interface Imported {
  project?: Project;
  symbols: Entry[];
  pictures: Pictures;
  notes: string[];
}
