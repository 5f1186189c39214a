// Passing a deck on as a link or a QR code.
import { backend } from "../backend.js";
import { persistent } from "../remembered.js";
import { copyLink, siteAddress } from "../sharing.js";
import { button, checkbox, dialog, labelled } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { t } from "../words/say.js";
import { messages, textWithLinks } from "./controls.js";

/** @import { DeckDocument } from "../types.js" */
/** @import { Maker } from "./state.js" */

/** @param {Maker} maker @param {DeckDocument} document */
function siteField(maker, { sheets }) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    persistent.remember("site", target.value.trim());
    if (sheets.site) maker.set({ name: "site", value: siteAddress() });
    maker.changed();
  };
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    maker.typedSite = target.value;
    // The link follows at once, so that a press on its button finds it ready and in its place.
    if (/^\s*https?:\/\/\w/i.test(target.value)) persistent.remember("site", target.value.trim());
    maker.changed();
  };
  const value = maker.typedSite ?? siteAddress() ?? "";
  const input = v("input", { type: "url", value, placeholder: "https://", onchange, oninput });
  return [labelled(t("share_site"), input), !siteAddress() && v("p", { class: "soft" }, t("share_no_site"))];
}

/** @param {Maker} maker @param {DeckDocument} document @param {NonNullable<Maker["now"]["link"]>} link */
function linkFields(maker, { sheets }, link) {
  const copy = async () => {
    link.isCopied = await copyLink();
    maker.changed();
  };
  const waiting = maker.waitingIn("site");
  const putOnLegend = (/** @type {boolean} */ is) =>
    maker.submit({
      kind: "edit",
      cause: "site",
      typed: String(is),
      edits: [
        { edit: "set", setting: { name: "site", value: is ? siteAddress() : null } },
        { edit: "set", setting: { name: "legend", value: is || sheets.legend } },
      ],
    });
  return [
    link.notes.map((note) => v("p", { class: link.text ? "soft" : "bad" }, textWithLinks(note))),
    link.text &&
      v(
        "div",
        { class: "row name link" },
        labelled(
          t("share_link"),
          v("input", { readonly: true, value: link.text, onfocus: (event) => event.target.select() }),
        ),
        button(t(link.isCopied ? "share_copied" : "share_copy"), copy, { class: "main" }),
      ),
    link.qrCode && [
      v("img", { class: "qr-code", src: link.qrCode, alt: t("share_qr_code") }),
      checkbox(
        t("share_on_legend"),
        (waiting ?? String(sheets.site !== null && sheets.legend)) === "true",
        putOnLegend,
      ),
    ],
  ];
}

/** @param {Maker} maker @param {DeckDocument} document */
export function sharingDialog(maker, document) {
  const { link } = maker.now;
  const close = () => {
    [maker.dialog, maker.now.link] = [undefined, undefined];
    maker.changed();
  };
  return dialog(
    t("share_title"),
    close,
    backend.edge === "served" && v("div", { class: "stack" }, siteField(maker, document)),
    v(
      "div",
      { class: "stack" },
      link ? linkFields(maker, document, link) : v("p", { class: "soft" }, t("make_working")),
    ),
    messages(maker, "site"),
    v(
      "div",
      {},
      button(t("share_file"), () => maker.download("parlour")),
    ),
  );
}
