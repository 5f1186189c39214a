// Following a link of Parlour's that was pasted, whichever site it names.
import { Refusal } from "./refusal.js";
import { form, labelled } from "./ui/controls.js";
import { v } from "./ui/patch.js";
import { message, t } from "./words/say.js";

/**
 * Opens the deck, the challenge or the game whose link is in a text, and says whether there was one.
 * @param {string} text
 */
export function followLink(text) {
  const link = text.match(/#\/(deck\?|dobble\?challenge=|\w+\?v=\d).*/s)?.[0];
  if (link) location.hash = link.replace(/\s/g, "");
  return Boolean(link);
}

/** Follows such a link if that is what was pasted, and then keeps the paste from all else. @param {ClipboardEvent} event */
export function followPaste(event) {
  if (!followLink(event.clipboardData?.getData("text/plain") ?? "")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Follows any such link that is pasted outside a field. */
export function followPastedLinks() {
  addEventListener("paste", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (!isTyping) followPaste(event);
  });
}

/** A field for such a link, since a phone can paste nowhere else. */
export function linkForm() {
  const open = (/** @type {Record<string, string>} */ { link }) => {
    if (!followLink(link)) throw new Refusal(message("link_unknown"));
  };
  return form(
    { key: "link", class: "panel stack" },
    open,
    labelled(t("link_from_friend"), v("input", { name: "link", autocomplete: "off" })),
    v("div", {}, v("button", { class: "button" }, t("link_open"))),
  );
}
