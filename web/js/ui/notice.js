// News that needs no answer. It shows for a moment, and presses go through it.
import { say } from "../words/say.js";
import { create, patch, v } from "./patch.js";

/** @import { Value } from "../types.js" */

const SHOWN_FOR = 6000;

export const noticeArea = create(v("div", { class: "notice", "aria-live": "polite" }));

let timer = 0;

export const clearNotice = () => patch(noticeArea);

/** @param {Value} news */
export function notice(news) {
  patch(noticeArea, v("p", { class: "panel" }, say(news)));
  clearTimeout(timer);
  timer = window.setTimeout(clearNotice, SHOWN_FOR);
}
