// Who is in a room, how others get in, and the ways out of it.
import { svgUrl } from "../api.js";
import { tool } from "../games/frame.js";
import { button, checkbox } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { catalogue, t } from "../words/say.js";
import { spaced } from "./keys.js";

/** @import { Frame } from "../games/frame.js" */
/** @import { MemberView, RoomAct } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/**
 * A button that asks before it does what cannot be undone. The button that cancels takes its place, so a
 * second tap is safe.
 * @param {Visit} visit
 * @param {string} label
 * @param {string} question
 * @param {RoomAct} act
 */
export function confirmButton(visit, label, question, act) {
  const key = JSON.stringify(act);
  const ask = (/** @type {string} */ which) => () => {
    visit.confirming = which;
    visit.draw();
  };
  if (visit.confirming !== key) return button(label, ask(key), { key, class: "small" });
  return [
    button(t("room_never_mind"), ask(""), { key, class: "small" }),
    v(
      "div",
      { class: "row question", role: "alert" },
      v("p", {}, question),
      button(label, () => visit.act(act), { class: "small main" }),
    ),
  ];
}

/**
 * The order of names in which "Tablet 2" comes before "Tablet 10".
 * @param {MemberView} one
 * @param {MemberView} other
 */
export const byName = (one, other) => one.name.localeCompare(other.name, catalogue.code, { numeric: true });

/** All the pupils' names, small enough for sixty to fit a projector. @param {Visit} visit */
export const classList = ({ members }) =>
  v(
    "ul",
    { class: "names" },
    members
      .slice(1)
      .sort(byName)
      .map(({ id, name, is_connected, watches }) =>
        v("li", { key: id, class: is_connected && !watches ? null : "away" }, v("bdi", {}, name)),
      ),
  );

/** @param {Visit} visit @param {MemberView} member */
function memberRow(visit, member) {
  const { id, name, watches } = member;
  const { room } = visit.connection;
  const isTeacher = member === visit.members[0] && visit.isClass;
  // Between a class's games it matters who will play next, and not who played last.
  const plays = room?.seats && !(visit.isClass && room.is_over) ? room.seats.includes(id) : member.would_play;
  const role = !member.is_connected ? "away" : isTeacher ? "leads" : plays ? "plays" : "watches";
  const mayChoose = (visit.isOpener || member === visit.me) && !isTeacher;
  // Only a class's game has a seat for someone once it has begun, and only the opener can take one from another.
  const maySit = !plays && (watches || visit.isOpener) && (!room?.seats || visit.isClass);
  const choose = (/** @type {boolean} */ wanted) => () =>
    visit.act({ do: "watch", member: id, watches: wanted });
  const seatLabel = t(member === visit.me ? "room_play_too" : "room_give_seat");
  return v(
    "li",
    { key: id, class: `row ${role}` },
    v("p", {}, v("bdi", {}, name), " ", v("span", { class: "soft" }, t("room_role", { choice: role }))),
    mayChoose &&
      plays &&
      (!room?.seats || (visit.isClass && room.is_over)) &&
      button(t("room_only_watch"), choose(true), { key: "watch", class: "small" }),
    mayChoose && maySit && button(seatLabel, choose(false), { key: "sit", class: "small" }),
    visit.isOpener &&
      member !== visit.me &&
      confirmButton(visit, t("room_remove"), t("room_remove_asked", { name }), { do: "remove", member: id }),
  );
}

/** @param {Visit} visit */
export function people(visit) {
  const isLocked = Boolean(visit.connection.room?.is_locked);
  const lock = (/** @type {boolean} */ is_locked) => visit.act({ do: "lock", is_locked });
  return [
    visit.isOpener && checkbox(t("room_lock"), isLocked, lock),
    v(
      "ul",
      { class: "members" },
      [visit.members[0], ...visit.members.slice(1).sort(byName)].map((member) => memberRow(visit, member)),
    ),
  ];
}

/** @param {Visit} visit */
export const leaveButton = (visit) =>
  v(
    "div",
    { class: "row" },
    visit.isOpener
      ? confirmButton(visit, t("room_close"), t("room_close_asked"), { do: "close" })
      : confirmButton(visit, t("room_leave"), t("room_leave_asked"), { do: "leave" }),
  );

/** The QR codes as images, by their links. @type {Map<string, string>} */
const qrCodes = new Map();

/** @param {string} link @param {string} svg */
function qrCode(link, svg) {
  const url = qrCodes.get(link) ?? svgUrl(svg);
  qrCodes.set(link, url);
  return v("img", { class: "room-qr", src: url, alt: t("room_qr_code") });
}

/** @param {Visit} visit */
export function invitation({ invitations, connection }) {
  if (!invitations) return null;
  const [first, ...others] = invitations;
  if (!first) return v("p", { class: "bad" }, t("room_no_network"));
  const address = (/** @type {{ address: string, link: string }} */ { address, link }) =>
    v(
      "a",
      { class: "room-address", href: link, translate: "no", onclick: (event) => event.preventDefault() },
      address,
    );
  return v(
    "div",
    { class: "invitation" },
    first.qr_code && qrCode(first.link, first.qr_code),
    v(
      "div",
      { class: "stack" },
      v("p", {}, t("room_how_to_join")),
      address(first),
      v("p", { class: "room-code", translate: "no" }, spaced(connection.code)),
      connection.room?.is_locked && v("p", { class: "bad" }, t("room_is_locked")),
      v(
        "details",
        {},
        v("summary", {}, t("room_trouble")),
        v("p", {}, t("room_trouble_network")),
        others.length > 0 && v("p", {}, t("room_other_addresses")),
        others.map((other) => v("p", {}, address(other))),
      ),
    ),
  );
}

/**
 * The tool that shows the people, the invitation and the ways out during a game.
 * @param {Visit} visit
 * @param {Frame} frame
 */
export function roomTool(visit, frame) {
  const title = t("room_named", { code: spaced(visit.connection.code) });
  const stop = () => confirmButton(visit, t("room_stop"), t("game_would_end"), { do: "stop" });
  const content = () => [
    visit.isOpener && !visit.connection.room?.is_over && v("div", { class: "row" }, stop()),
    people(visit),
    invitation(visit),
    leaveButton(visit),
  ];
  const open = () => {
    visit.confirming = "";
    frame.open(title, content);
  };
  return tool("people", t("title", { choice: "room" }), open);
}

/** The tool that takes the opener from a game that is over to the choice of another. @param {Visit} visit */
export const otherGameTool = (visit) =>
  visit.isOpener &&
  tool("setup", t("room_other_game"), () => visit.connection.room?.is_over && visit.act({ do: "discard" }), {
    "aria-disabled": !visit.connection.room?.is_over,
  });
