// A device's connection to its room. It reconnects by itself, and sends again what was not acknowledged.
import { recall, remember } from "../remembered.js";
import { message } from "../words/say.js";
import { keepKey, keyFor, newKey } from "./keys.js";

/** @import { Message, OwnView, RoomAct, RoomMessage, RoomSent, RoomView, Scores } from "../types.js" */

/**
 * The milliseconds of silence after which a connection is taken to be dead. The server says something every
 * three seconds.
 */
const SILENCE = 8000;
/** The most milliseconds before the next try to connect. */
const LONGEST_DELAY = 2000;
/**
 * The most messages that may wait to be acknowledged. More, sent at once, would be too many for the server.
 */
const MOST_WAITING = 20;
/** After this many tries in vain, which take some seconds, the user is told that the room may be closed. */
const FAILURES_UNTIL_DOUBT = 7;
/** The refusal that the server would give for more. @type {Message} */
const TOO_FAST = { id: "room_too_fast", args: {} };
/** The refusals after which this device's key is of no more use. */
const FINAL_REFUSALS = ["room_unknown", "room_closed"];

export class Connection {
  /** @type {RoomView | undefined} */
  room;
  /** @type {Scores | undefined} */
  scores;
  /** @type {OwnView | undefined} */
  own;
  /** Why the server has turned this device away. @type {Message | undefined} */
  ended;
  isOnline = false;
  /** Whether this browser has been in the room before. */
  wasMember;
  /** How often the connection has failed since it last worked. */
  failures = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {RoomSent[]} */
  #waiting;
  /**
   * The function to call with the outcome of each waiting message, by the message's number.
   * @type {Map<number, (refusal?: Message) => void>}
   */
  #senders = new Map();
  /** @type {string | undefined} */
  #name;
  #timer = 0;
  #changed;

  /** @param {string} code @param {AbortSignal} leaveSignal @param {() => void} changed */
  constructor(code, leaveSignal, changed) {
    this.code = code;
    this.wasMember = Boolean(keyFor(code));
    this.key = keyFor(code) || newKey();
    this.#changed = changed;
    this.#waiting = JSON.parse(recall(`room ${code} waiting`) || "[]");
    leaveSignal.addEventListener("abort", () => this.#disconnect());
    // A phone that wakes up should not wait for its timers.
    const wake = () => !this.isOnline && !this.ended && !document.hidden && this.connect(this.#name);
    addEventListener("offline", () => this.isOnline && this.#retry(), { signal: leaveSignal });
    addEventListener("online", wake, { signal: leaveSignal });
    document.addEventListener("visibilitychange", wake, { signal: leaveSignal });
  }

  /**
   * What to say of a connection that is down. A program stops listening when its last room is closed, so a
   * device that missed the closing gets no answer at all.
   */
  get trouble() {
    if (this.isOnline) return undefined;
    return message(this.failures >= FAILURES_UNTIL_DOUBT ? "room_may_be_closed" : "room_reconnecting");
  }

  /** Opens the connection. A name is needed only to come in for the first time. @param {string} [name] */
  connect(name) {
    this.#disconnect();
    [this.#name, this.ended] = [name, undefined];
    // The server may let this key in and the answer be lost, so it is kept beforehand.
    if (name !== undefined) keepKey(this.code, this.key);
    const address = new URL(`rooms/${this.code}`, location.href.replace(/^http/, "ws"));
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify({ key: this.key, name }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#retry();
    this.#resetSilenceTimer();
  }

  /**
   * Sends an action. It gives the server's refusal, or nothing once the server has done what was asked. It
   * also gives nothing, and drops the action, outside a room.
   * @param {RoomAct} act
   * @returns {Promise<Message | undefined>}
   */
  send(act) {
    if (!this.own || !this.room) return Promise.resolve(undefined);
    if (this.#waiting.length >= MOST_WAITING) return Promise.resolve(TOO_FAST);
    const number = 1 + Math.max(this.own.acknowledged, this.#waiting.at(-1)?.number ?? 0);
    const sent = { number, game: this.room.game, act };
    this.#keep([...this.#waiting, sent]);
    if (this.isOnline) this.#socket?.send(JSON.stringify(sent));
    return new Promise((resolve) => this.#senders.set(number, resolve));
  }

  /** Whether a message of this kind is not yet acknowledged. @param {RoomAct["do"]} kind */
  isSending(kind) {
    return this.#waiting.some(({ act }) => act.do === kind);
  }

  /** @param {RoomMessage} received */
  #receive({ room, scores, own, ended }) {
    this.#resetSilenceTimer();
    if (ended) return ended.id === "room_too_fast" ? this.#retry() : this.#end(ended);
    if (!room && !scores && !own) return;
    this.room = room ?? this.room;
    this.scores = scores ?? this.scores;
    this.own = own ?? this.own;
    if (own) this.#settle(own);
    if (!this.isOnline) this.#waiting.forEach((sent) => this.#socket?.send(JSON.stringify(sent)));
    this.isOnline = this.wasMember = true;
    this.failures = 0;
    this.#name = undefined;
    this.#changed();
  }

  /** @param {OwnView} own */
  #settle({ acknowledged, refusal }) {
    for (const { number } of this.#waiting.filter(({ number }) => number <= acknowledged)) {
      this.#senders.get(number)?.(refusal?.[0] === number ? refusal[1] : undefined);
      this.#senders.delete(number);
    }
    this.#keep(this.#waiting.filter(({ number }) => number > acknowledged));
  }

  /** @param {RoomSent[]} waiting */
  #keep(waiting) {
    this.#waiting = waiting;
    remember(`room ${this.code} waiting`, waiting.length > 0 ? JSON.stringify(waiting) : "");
  }

  /** @param {Message} reason */
  #end(reason) {
    this.#disconnect();
    if (FINAL_REFUSALS.includes(reason.id) || this.isSending("leave")) keepKey(this.code, "");
    this.#keep([]);
    this.ended = reason.id === "room_unknown" && this.wasMember ? message("room_is_gone") : reason;
    this.room = undefined;
    this.own = undefined;
    this.#changed();
  }

  #retry() {
    this.#disconnect();
    this.failures++;
    // A whole class comes back after a restart, and should not do so in the same instant.
    const delay = Math.min(100 * 2 ** this.failures, LONGEST_DELAY) * (0.5 + Math.random() / 2);
    this.#timer = window.setTimeout(() => this.connect(this.#name), delay);
    this.#changed();
  }

  #resetSilenceTimer() {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#retry(), SILENCE);
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.isOnline = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
