// The dialog that passes a game on as a link, where there is no server to carry it.
import { copyLink, siteAddress } from "../sharing.js";
import { button, labelled } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";

/** @import { Frame } from "./frame.js" */

/**
 * @param {Frame} frame
 * @param {string} title
 * @param {string} text what goes with the link
 * @param {string} hash
 */
export function openSending(frame, title, text, hash) {
  // Without a site, the link opens in a friend's own Parlour, or where they paste it.
  const url = (siteAddress() ?? location.href).split("#")[0] + hash;
  let isCopied = false;
  const copy = async () => {
    isCopied = await copyLink();
    frame.draw();
  };
  frame.open(title, () => [
    v("p", {}, t("send_how")),
    !siteAddress() && v("p", { class: "soft" }, t("send_without_site")),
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
