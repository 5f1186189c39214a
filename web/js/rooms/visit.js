// One stay in a room: its connection, what it has fetched, and who is who.
import { untilAnswered } from "../api.js";
import { player } from "../players.js";
import { clearAlert, report, warn } from "../ui/alert.js";
import { message } from "../words/say.js";
import { Connection } from "./connection.js";
import { loadDeck } from "./deck.js";
import { fetchFromRoom, parsed } from "./requests.js";

/** @import { Player } from "../players.js" */
/** @import { Invitation, MemberView, RoomAct } from "../types.js" */
/** @import { RoomDeckOnScreen } from "./deck.js" */

export class Visit {
  /** @type {RoomDeckOnScreen | undefined} */
  deck;
  /** The addresses at which others can join. Only the opener has them. @type {Invitation[] | undefined} */
  invitations;
  /** The key of the button that has been pressed once, and now asks whether that was meant. */
  confirming = "";
  #hasFetched = false;
  /** The members who had a seat when the room was last heard from. @type {MemberView[]} */
  #seated = [];
  #leaveSignal;

  /** @param {string} code @param {AbortSignal} leaveSignal @param {() => void} draw */
  constructor(code, leaveSignal, draw) {
    this.#leaveSignal = leaveSignal;
    this.draw = draw;
    this.connection = new Connection(code, leaveSignal, () => {
      if (this.connection.room && !this.#hasFetched) this.#fetchAll().catch(report);
      this.#noticeLeavers();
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

  /** @param {Parameters<typeof fetchFromRoom>[1]} file */
  fetch(file) {
    return untilAnswered(() => fetchFromRoom(this.connection, file, this.#leaveSignal), this.#leaveSignal);
  }

  /**
   * Warns when a player has left the room: everyone in a game for two, which ends without them, and the
   * teacher in a class game.
   */
  #noticeLeavers() {
    const { room } = this.connection;
    const gone = this.#seated.find(({ id }) => !this.members.some((member) => member.id === id));
    const matters = room?.setup.kind === "turns" || (room?.setup.kind === "class" && this.isOpener);
    if (gone && matters && !room.is_over) warn(message("room_has_gone", { name: gone.name }));
    this.#seated = this.members.filter(({ id }) => room?.seats?.includes(id));
  }

  async #fetchAll() {
    this.#hasFetched = true;
    if (this.isOpener) this.invitations = await parsed(await this.fetch("invitations"));
    this.draw();
    if (this.connection.room?.setup.kind === "turns") return;
    this.deck = await loadDeck(await parsed(await this.fetch("deck")), this.#leaveSignal);
    this.draw();
  }
}
