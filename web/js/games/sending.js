// The dialog that passes a game on as a link, where there is no server to carry it.
import { copyLink, siteAddress } from "../sharing.js";
import { button, labelled } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";

/** @import { Frame } from "./frame.js" */

/**
 * Whether there is a site for links to lead to. A link to the program's own page would lead nowhere on
 * another device.
 */
export const canSend = () => siteAddress() !== null;

/**
 * @param {Frame} frame
 * @param {string} title
 * @param {string} text what goes with the link
 * @param {string} hash
 */
export function openSending(frame, title, text, hash) {
  const url = siteAddress()?.split("#")[0] + hash;
  let isCopied = false;
  const copy = async () => {
    isCopied = await copyLink();
    frame.draw();
  };
  frame.open(title, () => [
    v("p", {}, t("send_how")),
    v("div", { class: "link" }, labelled(t("send_link"), v("input", { readonly: true, value: url }))),
    v(
      "div",
      { class: "row" },
      "share" in navigator &&
        button(t("send_share"), () => navigator.share({ text, url }), { class: "main" }),
      button(t(isCopied ? "share_copied" : "share_copy"), copy, { class: "main" }),
    ),
  ]);
}
