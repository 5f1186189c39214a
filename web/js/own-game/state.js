// What the screen of a game of one's own knows, and the requests that change it.
import { ask, newSeed } from "../api.js";
import { Refusal } from "../refusal.js";
import { persistent, recall, remember } from "../remembered.js";
import { retryWithAlert } from "../retrying.js";
import { anyOf } from "../signals.js";
import { clearAlert, warn } from "../ui/alert.js";
import { readNumber } from "../words/numbers.js";
import { at, message } from "../words/say.js";
import { EXAMPLES } from "./examples.js";

/** @import { Message, OwnGame, RuleAct, RuleReply, RuleRequest, RuleTable, RuleView } from "../types.js" */
/**
 * Where the editor's text came from. The browser keeps the changes to each apart, so trying one loses no other.
 * @typedef {keyof typeof EXAMPLES | "opened" | "earlier"} Slot
 */
/** @typedef {"table" | "eval" | "play"} Panel */

/** The milliseconds for which the screen shows nothing of a request, so that a quick answer makes nothing flash. */
const QUICK = 400;
const USUAL = { is_misere: false, game: "", to: 20, level: "perfect", computer_starts: false };

/** The slots that have no example. The second has the text that was last replaced. */
export const OWN_SLOTS = /** @type {const} */ (["opened", "earlier"]);

/** @param {string} name @returns {name is Slot} */
export const isSlot = (name) => OWN_SLOTS.some((slot) => slot === name) || Object.hasOwn(EXAMPLES, name);

/** The text that the user has left in a slot. @param {Slot} slot */
export const keptText = (slot) => persistent.recall(`rule file ${slot}`);

/** Keeps a slot's text from being lost, unless it is this one. @param {Slot} slot @param {string} text */
function setAside(slot, text) {
  if (keptText(slot) && keptText(slot) !== text) persistent.remember("rule file earlier", keptText(slot));
}

/** A position of the table's game, as an example. @param {RuleTable} table */
export const somePosition = ({ game, parameters }) =>
  `${game}(${parameters.map((_, index) => index + 5).join(", ")})`;

export class OwnGameState {
  /** @type {Slot} */
  slot = "wythoff";
  /** @type {OwnGame} */
  draft = { ...USUAL, text: "", start: "", moves: [] };
  /** The texts in the fields. They become part of the draft when their button is pressed. */
  typed = { text: "", to: "", start: "", first: "you", expression: "" };
  /** @type {RuleTable | null} */
  table = null;
  /** @type {string | null} */
  value = null;
  /** @type {RuleView | null} */
  play = null;
  /** @type {Partial<Record<Panel, Message>>} */
  faults = {};
  /** The panel that waits for an answer. @type {Panel | null} */
  waiting = null;
  /** Whether that has taken so long that the user is told, and may stop it. */
  isSlow = false;
  isCopied = false;
  #asking = new AbortController();
  #leaveSignal;

  /** @param {() => void} changed @param {AbortSignal} leaveSignal */
  constructor(changed, leaveSignal) {
    this.changed = changed;
    this.#leaveSignal = leaveSignal;
  }

  /** Shows what an address holds, or else what was last in the editor. @param {string} link */
  async open(link) {
    const last = persistent.recall("rule file");
    const slot = isSlot(last) ? last : "wythoff";
    this.#fill(slot);
    this.changed();
    if (link) {
      try {
        const { draft } = await this.#ask({ do: "open", link }, this.#leaveSignal);
        // After a reload, the editor may have had changes that were never run.
        const own = recall("rule link") === String(new URLSearchParams(link)) ? recall("rule file") : "";
        this.#fill(isSlot(own) ? own : "opened", draft);
        if (!isSlot(own) || !recall("rule edited")) this.typed.text = draft.text;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        warn(error.reason);
      }
    }
    await this.#tabulate();
    if (this.draft.start && this.table) await this.act({ act: "look" });
  }

  /** @param {Slot} slot @param {OwnGame} [draft] */
  #fill(slot, draft) {
    const example =
      slot === "opened" || slot === "earlier" ? { text: draft?.text ?? "", start: "" } : EXAMPLES[slot];
    const text = keptText(slot) || example.text;
    this.slot = slot;
    this.draft = draft ?? { ...USUAL, text, start: "", moves: [] };
    this.typed = {
      text,
      to: String(this.draft.to),
      start: this.draft.start || example.start,
      first: this.draft.computer_starts ? "computer" : "you",
      expression: "",
    };
  }

  /** @param {Slot} slot @param {string} [text] what takes the place of its text */
  choose(slot, text) {
    if (text !== undefined) {
      setAside(slot, text);
      persistent.remember(`rule file ${slot}`, text);
    }
    persistent.remember("rule file", slot);
    this.#fill(slot);
    if (text) this.typed.text = text;
    return this.run();
  }

  /** @param {string} text */
  edit(text) {
    // The editor may show a link, or another tab may have written here.
    setAside(this.slot, this.typed.text);
    this.typed.text = text;
    persistent.remember("rule file", this.slot);
    persistent.remember(`rule file ${this.slot}`, text);
    remember("rule edited", "yes");
    this.changed();
  }

  /** Runs the editor's text. Under other rules, a game under way ends. @param {Partial<OwnGame>} [changes] */
  run(changes = {}) {
    const to = readNumber(this.typed.to, { least: 1, most: 1000, isWhole: true });
    if (typeof to !== "number") throw new Refusal(at(message("own_to"), to));
    clearAlert();
    const before = this.draft;
    this.draft = { ...before, ...changes, text: this.typed.text, to };
    if (!before.start || this.draft.text !== before.text || this.draft.is_misere !== before.is_misere) {
      this.draft = { ...this.draft, start: "", moves: [] };
      [this.play, this.value, this.faults] = [null, null, {}];
    }
    return this.#tabulate();
  }

  async #tabulate() {
    const reply = await this.#request("table", { do: "table", draft: this.draft });
    if (reply === undefined) return;
    const table = (this.table = reply?.table ?? null);
    const isNamed = (/** @type {string} */ game) => this.typed.start.includes(`${game}(`);
    if (table && !this.draft.start && ![table.game, ...table.games].some(isNamed))
      this.typed.start = somePosition(table);
    this.changed();
  }

  /** Runs the editor's text if it has changed, and says whether the file can be asked about. */
  async #isCurrent() {
    if (this.typed.text !== this.draft.text || !this.table) await this.run();
    return this.table !== null;
  }

  async evaluate() {
    if (!(await this.#isCurrent())) return;
    const { draft, typed } = this;
    this.value =
      (await this.#request("eval", { do: "eval", draft, expression: typed.expression }))?.value ?? null;
    this.changed();
  }

  /** @param {string} [position] */
  async start(position = this.typed.start) {
    this.typed.start = position;
    if (!(await this.#isCurrent())) return;
    const computer_starts = this.typed.first === "computer";
    await this.#play({ ...this.draft, start: position, computer_starts, moves: [] }, { act: "look" });
    document.querySelector(".own-play")?.scrollIntoView({ block: "nearest" });
  }

  /** A press while the last is still being answered would be about a position that is gone. @param {RuleAct} act */
  async act(act) {
    if (this.waiting !== "play") await this.#play(this.draft, act);
  }

  /** @param {OwnGame} draft @param {RuleAct} act */
  async #play(draft, act) {
    this.play = (await this.#request("play", { do: "play", draft, act, seed: newSeed() }))?.play ?? this.play;
    this.changed();
  }

  stop() {
    this.#asking.abort();
    this.waiting = null;
    this.changed();
  }

  /**
   * Asks for a panel's content, in the place of any earlier request. A refusal gives `null`, and stays in that
   * panel. A request that is dropped gives `undefined`.
   * @param {Panel} panel
   * @param {RuleRequest} request
   * @returns {Promise<RuleReply | null | undefined>}
   */
  async #request(panel, request) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const signal = anyOf(this.#leaveSignal, this.#asking.signal);
    this.waiting = panel;
    this.isSlow = false;
    this.changed();
    const timer = setTimeout(() => {
      this.isSlow ||= !signal.aborted;
      this.changed();
    }, QUICK);
    try {
      const reply = await this.#ask(request, signal);
      delete this.faults[panel];
      this.draft = reply.draft;
      this.isCopied = false;
      history.replaceState(null, "", `#/rule?${reply.link}`);
      remember("rule link", String(new URLSearchParams(reply.link)));
      remember("rule file", this.slot);
      remember("rule edited", this.typed.text === reply.draft.text ? "" : "yes");
      return reply;
    } catch (error) {
      if (signal.aborted) return undefined;
      if (!(error instanceof Refusal)) throw error;
      this.faults[panel] = error.reason;
      return null;
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.waiting = null;
    }
  }

  /** @param {RuleRequest} request @param {AbortSignal} signal */
  #ask(request, signal) {
    return retryWithAlert(() => ask({ op: "rule", ...request }, signal), signal);
  }
}
