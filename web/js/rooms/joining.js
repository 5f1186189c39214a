// What a device shows while it is not in its room: the question for a name, or why it cannot come in.
import { recall, remember } from "../remembered.js";
import { button, labelled } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { say, sentences, t } from "../words/say.js";
import { spaced } from "./keys.js";

/** @import { Visit } from "./visit.js" */

export const NAME_REFUSALS = ["room_needs_name", "room_name_length", "room_name_taken", "room_name_unclear"];
/** The refusals that may no longer hold by the time that the user tries again. */
const TEMPORARY_REFUSALS = ["room_locked", "room_full", "room_too_many_tries", "room_bad_message"];

/** The field for a name. It is kept for this tab alone, since a class's tablets change hands. */
export const nameField = () =>
  labelled(
    t("room_your_name"),
    v("input", {
      name: "name",
      value: recall("name"),
      maxlength: 24,
      autocomplete: "off",
      oninput: (event) => remember("name", event.target.value),
    }),
  );

/**
 * Sets up the screen of a device that is not in its room, and gives the function that draws it.
 * @param {HTMLElement} root
 * @param {Visit} visit
 */
export function joining(root, { connection }) {
  let asksName = false;
  const connect = (/** @type {string | undefined} */ name) => {
    connection.connect(name);
    draw();
  };
  const onsubmit = (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    if (connection.ended) connect(String(new FormData(event.target).get("name")));
  };

  function content() {
    const { ended, failures } = connection;
    if (ended) asksName = NAME_REFUSALS.includes(ended.id);
    const trouble = ended
      ? ended.id !== "room_needs_name" && say(ended)
      : failures > 1 &&
        say(sentences(t("room_server_silent"), connection.wasMember && t("room_may_be_closed")));
    const said = v("p", { class: "bad", role: "status" }, trouble);
    if (asksName)
      return v(
        "form",
        { class: "stack", onsubmit },
        nameField(),
        v("button", { class: "button main" }, t("room_join")),
        said,
      );
    if (!ended) return [v("progress", { "aria-label": t("make_working") }), said];
    return [
      v("p", { role: "alert" }, trouble),
      v(
        "div",
        { class: "row" },
        ended.id === "room_other_tab" &&
          button(t("room_play_here"), () => connect(undefined), { class: "main" }),
        TEMPORARY_REFUSALS.includes(ended.id) &&
          button(t("game_try_again"), () => connect(undefined), { class: "main" }),
        ended.id === "room_unknown"
          ? v("a", { class: "button", href: `#/together?code=${connection.code}` }, t("room_change_code"))
          : v("a", { class: "button", href: "#/together" }, t("room_other_room")),
      ),
    ];
  }

  function draw() {
    const hadField = root.querySelector("input");
    patch(
      root,
      v("h1", { tabindex: -1 }, t("room_named", { code: spaced(connection.code) })),
      v("div", { class: "panel stack" }, content()),
    );
    if (!hadField) root.querySelector("input")?.focus();
  }

  root.className = "stack narrow";
  return draw;
}
