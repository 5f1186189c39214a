// Joining a room by its code, and opening one.
import { linkForm } from "../pasted-links.js";
import { retryWithAlert } from "../retrying.js";
import { codeIn, myRooms, spaced } from "../rooms/keys.js";
import { Opening } from "../rooms/opening.js";
import { mayOpenRooms } from "../rooms/requests.js";
import { labelled } from "../ui/controls.js";
import { patch, v } from "../ui/patch.js";
import { t } from "../words/say.js";

/** The most rooms that get a link back to them. Older ones are most likely gone. */
const MOST_LISTED = 4;

const title = () => v("h1", { tabindex: -1 }, t("title", { choice: "together" }));

function recentRoomLinks() {
  const links = myRooms()
    .slice(0, MOST_LISTED)
    .map((code) =>
      v("a", { class: "button", href: `#/room?code=${code}` }, t("room_back", { code: spaced(code) })),
    );
  return links.length > 0 && v("div", { class: "row" }, links);
}

/**
 * The screen for opening a room, on the user's own page.
 * @param {HTMLElement} screen
 * @param {URLSearchParams} link
 * @param {AbortSignal} leaveSignal
 */
export function ownRooms(screen, link, leaveSignal) {
  const draw = () =>
    patch(
      screen,
      title(),
      v("p", {}, t("blurb", { choice: "together" })),
      recentRoomLinks(),
      opening.form(),
      linkForm(),
    );
  const opening = new Opening(true, link, leaveSignal, draw);
  screen.classList.add("narrow");
  draw();
}

/**
 * The screen for joining a room, or opening one where that is allowed, on the page that other devices get.
 * @param {HTMLElement} screen
 * @param {URLSearchParams} link
 * @param {AbortSignal} leaveSignal
 */
export async function sharedRooms(screen, link, leaveSignal) {
  /** @type {Opening | undefined} */
  let opening;
  let isMistyped = false;
  let text = link.get("code") ?? "";
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => (text = target.value);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const code = codeIn(text);
    if (code) location.hash = `#/room?code=${code}`;
    isMistyped = !code;
    draw();
  };
  const typed = {
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  };

  function draw() {
    const joining = v(
      "form",
      { key: "join", class: "panel stack", onsubmit },
      v("h2", {}, t("room_join_one")),
      labelled(t("room_code"), v("input", { class: "room-code", value: text, oninput, ...typed })),
      v("button", { class: "button main" }, t("room_join")),
      isMistyped && v("p", { class: "bad", role: "alert" }, t("room_code_length")),
    );
    patch(screen, title(), joining, recentRoomLinks(), opening?.form());
  }

  screen.classList.add("narrow");
  draw();
  if (await retryWithAlert(() => mayOpenRooms(leaveSignal), leaveSignal))
    opening = new Opening(false, link, leaveSignal, draw);
  draw();
}
