// A room before its game: the way in, the people, and what they are going to play.
import { reasonOf } from "../refusal.js";
import { button } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { say, t } from "../words/say.js";
import { DeckChooser, USUAL_DECK } from "./deck-choice.js";
import { spaced } from "./keys.js";
import { classList, invitation, leaveButton, people } from "./people.js";
import { changeDeck } from "./requests.js";
import { aimOf, needsDeck, setupFields, titleOf } from "./setups.js";

/** @import { Message, RoomSetup } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/** The others are told of a setting once the opener has stopped typing for this many milliseconds. */
const TYPING = 500;

/**
 * Sets up the lobby, and gives the function that draws it.
 * @param {HTMLElement} root
 * @param {Visit} visit
 * @param {AbortSignal} leaveSignal
 */
export function lobby(root, visit, leaveSignal) {
  const { connection } = visit;
  /** What the opener has chosen, until the server has taken it. @type {RoomSetup | undefined} */
  let draft;
  /** @type {Message | undefined} */
  let refusal;
  let typing = 0;
  let isStarting = false;
  const decks = new DeckChooser(visit.isOwnPage, "");
  /** Settles once each deck that was chosen has been sent, in order. */
  let sendingDecks = Promise.resolve();
  let decksOnTheirWay = 0;
  /** Why the deck that the list names is not the room's. @type {Message | undefined} */
  let deckRefusal;
  const objectionTo = (/** @type {RoomSetup} */ setup) =>
    (needsDeck(setup) && deckRefusal) || refusal || connection.room?.objection;

  function sendDeck() {
    const send = async () => {
      try {
        await changeDeck(connection, await decks.chosen(leaveSignal), leaveSignal);
        deckRefusal = undefined;
      } catch (error) {
        deckRefusal = reasonOf(error);
      }
      decksOnTheirWay--;
      draw();
    };
    [deckRefusal, sendingDecks] = [undefined, sendingDecks.then(send)];
    decksOnTheirWay++;
    draw();
  }

  async function sendDraft() {
    clearTimeout(typing);
    const sent = draft;
    if (sent && needsDeck(sent) && connection.room?.deck === null && decksOnTheirWay === 0) {
      decks.which = USUAL_DECK;
      sendDeck();
    }
    if (decksOnTheirWay > 0) await sendingDecks;
    if (!sent || draft !== sent) return;
    const answer = await connection.send({ do: "set_up", setup: sent });
    if (draft !== sent) return;
    refusal = answer;
    if (!refusal) draft = undefined;
    draw();
  }

  /** @param {RoomSetup} setup */
  function choose(setup) {
    [draft, refusal] = [setup, undefined];
    clearTimeout(typing);
    typing = window.setTimeout(sendDraft, document.activeElement?.matches("input:not([type])") ? TYPING : 0);
    draw();
  }

  async function start() {
    if (isStarting) return;
    isStarting = true;
    await sendDraft();
    if (connection.room && !objectionTo(connection.room.setup)) await visit.act({ do: "start" });
    isStarting = false;
  }

  /** @param {RoomSetup} setup */
  function game(setup) {
    const objection = objectionTo(setup);
    const mayStart = Boolean(connection.room?.may_start) && !objection && decksOnTheirWay === 0;
    const names = visit.members.filter(({ would_play }) => would_play).map(({ name }) => name);
    if (!visit.isOpener) {
      const waiting = t("room_waiting_for_start", { name: visit.members[0].name });
      return [v("h2", {}, titleOf(setup)), v("p", {}, aimOf(setup)), v("p", { class: "good" }, waiting)];
    }
    return [
      v(
        "div",
        { class: "row heading" },
        v("h2", {}, titleOf(setup)),
        button(t("turn_start"), start, { class: "main", "aria-disabled": !mayStart }),
      ),
      objection
        ? v("p", { key: "objection", class: "bad", role: "alert" }, say(objection))
        : v(
            "p",
            { class: "soft" },
            t(decksOnTheirWay > 0 ? "dobble_packing" : mayStart ? "room_ready" : "room_waiting_for_players"),
          ),
      setupFields(setup, names, choose),
      needsDeck(setup) && [
        decks.fields(() => (decks.which === "link" ? draw() : sendDeck())),
        decks.which === "link" && v("div", {}, button(t("room_use_deck"), sendDeck)),
      ],
      setup.kind !== "turns" && v("p", {}, aimOf(setup)),
    ];
  }

  function draw() {
    if (!connection.room || leaveSignal.aborted) return;
    patch(
      root,
      v("h1", { tabindex: -1 }, t("room_named", { code: spaced(connection.code) })),
      v("p", { class: "bad", role: "status" }, say(connection.trouble ?? "")),
      v(
        "div",
        { class: "columns even" },
        v(
          "div",
          { class: "stack" },
          visit.isOpener && v("section", { class: "panel" }, invitation(visit)),
          v("section", { class: "panel stack" }, game(draft ?? connection.room.setup)),
        ),
        v(
          "section",
          { class: "panel stack" },
          v("h2", {}, t("room_people", { count: visit.members.length })),
          visit.isOpener && visit.isClass
            ? [
                classList(visit),
                v(
                  "details",
                  {},
                  v("summary", {}, t("room_manage")),
                  v("div", { class: "stack" }, people(visit)),
                ),
              ]
            : people(visit),
          leaveButton(visit),
        ),
      ),
    );
  }

  root.className = "stack";
  leaveSignal.addEventListener("abort", () => clearTimeout(typing));
  return draw;
}
