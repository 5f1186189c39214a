// One stay in a room: its connection, what it has fetched, and who is who.
import { untilAnswered } from "../api.js";
import { player } from "../players.js";
import { clearAlert, report, warn } from "../ui/alert.js";
import { clearNotice, notice } from "../ui/notice.js";
import { message, sentences } from "../words/say.js";
import { Connection } from "./connection.js";
import { loadDeck } from "./deck.js";
import { fetchFromRoom, parsed } from "./requests.js";

/** @import { Player } from "../players.js" */
/** @import { BoardView, Invitation, RoomAct, RoomView } from "../types.js" */
/** @import { RoomDeckOnScreen } from "./deck.js" */

export class Visit {
  /** @type {RoomDeckOnScreen | undefined} */
  deck;
  /** The addresses at which others can join. Only the opener has them. @type {Invitation[] | undefined} */
  invitations;
  /** The key of the button that has been pressed once, and now asks whether that was meant. */
  confirming = "";
  #hasAskedForInvitations = false;
  /** The server's number for the deck that is here or on its way. @type {number | undefined} */
  #deckNumber;
  /** The number of the last announcement that was heard. @type {number | undefined} */
  #newsSeen;
  #game = 0;
  #leaveSignal;

  /**
   * @param {string} code
   * @param {boolean} isOwnPage whether this is the user's own page, which has their decks
   * @param {AbortSignal} leaveSignal
   * @param {() => void} draw
   */
  constructor(code, isOwnPage, leaveSignal, draw) {
    this.isOwnPage = isOwnPage;
    this.#leaveSignal = leaveSignal;
    this.draw = draw;
    this.connection = new Connection(code, leaveSignal, () => {
      const { room } = this.connection;
      if (this.isOpener && !this.#hasAskedForInvitations) this.#fetchInvitations().catch(report);
      if (room && room.deck !== null && room.deck !== this.#deckNumber)
        this.#fetchDeck(room.deck).catch(report);
      if (room) this.#tellNews(room);
      draw();
    });
  }

  get members() {
    return this.connection.room?.members ?? [];
  }

  get me() {
    return this.members.find(({ id }) => id === this.connection.own?.member);
  }

  get isOpener() {
    return this.me !== undefined && this.me === this.members[0];
  }

  /** Whether the room is set up for a class, whose teacher does not play. */
  get isClass() {
    return this.connection.room?.is_class ?? false;
  }

  /** This device's seat in the present game. An onlooker has none. */
  get seat() {
    const seat = this.connection.room?.seats?.indexOf(this.me?.id ?? -1) ?? -1;
    return seat < 0 ? undefined : seat;
  }

  /** Each seat of the present game. One whose player was taken out of it has no `member`. */
  get players() {
    const known = [...this.members, ...(this.connection.room?.gone ?? [])];
    return (this.connection.room?.seats ?? []).map((id, seat) => {
      const member = known.find((one) => one.id === id);
      const isHere = seat === this.seat;
      const name = member?.name ?? player("player", seat + 1).name;
      // In a race their cards still show, although they can no longer win.
      const isOut = this.connection.room?.setup.kind === "race" && !(member && this.members.includes(member));
      /** @type {Player} */
      const other = { who: "other", name: isOut ? message("room_name_of_leaver", { name }) : name };
      return { seat, member, isComputer: false, isHere, who: isHere ? player("you") : other };
    });
  }

  /** Asks the server for something, and tells the user if it is refused. @param {RoomAct} act */
  async act(act) {
    this.confirming = "";
    clearAlert();
    const answer = this.connection.send(act);
    this.draw();
    const refusal = await answer;
    if (refusal) warn(refusal);
    return !refusal;
  }

  /** @param {Parameters<typeof fetchFromRoom>[1]} file @param {number} [board] */
  fetch(file, board = 0) {
    return untilAnswered(
      () => fetchFromRoom(this.connection, file, board, this.#leaveSignal),
      this.#leaveSignal,
    );
  }

  /**
   * The two sides of a tournament's board. The computer plays for whoever has gone.
   * @param {Pick<BoardView, "seats">} board
   */
  sidesOf({ seats }) {
    const { players, members } = this;
    return seats.map((seat, side) => {
      const pupil = seat === null ? undefined : players[seat];
      if (pupil?.member && members.includes(pupil.member)) return { ...pupil, seat: side };
      return { seat: side, member: undefined, isComputer: true, isHere: false, who: player("computer") };
    });
  }

  /** Shows what has been announced since the room was last heard from. @param {RoomView} room */
  #tellNews({ news, game }) {
    // That the last game has ended is no news during the next.
    if (game !== this.#game) clearNotice();
    this.#game = game;
    const latest = news.at(-1)?.[0] ?? 0;
    // Someone who has just come in needs no old news, and a server that starts again counts anew.
    const fresh = news.filter(([number]) => number > (this.#newsSeen ?? latest));
    if (fresh.length > 0) notice(sentences(...fresh.map(([, said]) => said)));
    this.#newsSeen = latest;
  }

  async #fetchInvitations() {
    this.#hasAskedForInvitations = true;
    this.invitations = await parsed(await this.fetch("invitations"));
    this.draw();
  }

  /** @param {number} number */
  async #fetchDeck(number) {
    [this.#deckNumber, this.deck] = [number, undefined];
    const deck = await loadDeck(await parsed(await this.fetch("deck")), this.#leaveSignal);
    if (this.#deckNumber === number) this.deck = deck;
    this.draw();
  }
}
