// The dialog in which one picture is framed by hand. All that is done in it is one edit, made when it closes.
// Escape closes it without any.
import { fromBase64 } from "../api.js";
import { reasonOf } from "../refusal.js";
import { draw, urlOf } from "../shelf/drawings.js";
import { askPressRetrying } from "../shelf/press.js";
import { arrowOf } from "../ui/arrows.js";
import { button, closeDialog, dialog, repeatingButton } from "../ui/controls.js";
import { v } from "../ui/patch.js";
import { labels, say, t } from "../words/say.js";
import {
  CLOSEST,
  dragged,
  FARTHEST,
  longerSide,
  moved,
  proportioned,
  rounded,
  shaped,
  turned,
  WHOLE,
  zoomed,
} from "./crop.js";

/** @import { Crop, Files, Look, Message } from "../types.js" */
/** @import { Point } from "./crop.js" */
/** @import { Maker } from "./state.js" */

/**
 * @typedef {object} Framing
 * @property {string} title
 * @property {Look & { kind: "picture" }} [look] once it is known
 * @property {Files} [files] the picture, if it is not on the shelf
 * @property {(crop: Crop) => unknown} take what is done with the crop
 * @property {boolean} [isNew] whether the crop is taken even if it was not changed
 * @property {[label: string, action: () => unknown][]} others the buttons that do something else
 * @property {{ url: string, aspect: number, crop: Crop }} [picture] once it has come
 * @property {Message} [failure]
 * @property {{ undo: Crop[], redo: Crop[], changedAt: number }} steps
 * @property {Map<number, Point>} fingers
 * @property {{ key: string, url?: string }} [cutout] the last cut-out that was tried, without an image if it
 *   failed
 * @property {string} [trying] the key of the one that is being tried
 */

/** The frame's longer side, as a share of the stage that it is on. */
const FRAME = 0.76;
/** How far one press of a key moves (a share of the frame), zooms (a factor) and turns (degrees). */
const [STEP, ZOOM, TURN] = [0.03, 1.08, 3];

/** Changes that follow each other within this many milliseconds are undone together. */
const ONE_STEP = 500;

/**
 * Opens the dialog at once, and shows the picture when `prepare` has found it.
 * @param {Maker} maker
 * @param {Pick<Framing, "title" | "take" | "isNew" | "others">} purpose
 * @param {() => Promise<Pick<Framing, "files"> & { look: NonNullable<Framing["look"]> }>} prepare
 */
export async function openFraming(maker, purpose, prepare) {
  /** @type {Framing} */
  const framing = { ...purpose, steps: { undo: [], redo: [], changedAt: 0 }, fingers: new Map() };
  maker.now.framing = framing;
  maker.changed();
  try {
    const { look, files } = Object.assign(framing, await prepare());
    const { data, aspect, crop } = await askPressRetrying({ do: "frame", look }, undefined, files);
    framing.picture = { url: URL.createObjectURL(new Blob([fromBase64(data)])), aspect, crop };
  } catch (error) {
    framing.failure = reasonOf(error);
  }
  maker.changed();
}

/** @param {Maker} maker @param {(crop: Crop, aspect: number) => Crop} change */
function adjust(maker, change) {
  const { picture, steps } = maker.now.framing ?? {};
  if (!picture || !steps) return;
  if (Date.now() - steps.changedAt > ONE_STEP) steps.undo.push(picture.crop);
  [steps.redo, steps.changedAt] = [[], Date.now()];
  picture.crop = change(picture.crop, picture.aspect);
  maker.changed();
}

/** Undoes or redoes what was done in the dialog. @param {Maker} maker @param {"undo" | "redo"} kind */
export function stepInFraming(maker, kind) {
  const { picture, steps } = maker.now.framing ?? {};
  const crop = steps?.[kind].pop();
  if (!picture || !steps || !crop) return;
  steps[kind === "undo" ? "redo" : "undo"].push(picture.crop);
  [picture.crop, steps.changedAt] = [crop, 0];
  maker.changed();
}

/**
 * Draws the cut-out of the present crop. Only the press knows what a cut-out leaves, so it is asked whenever
 * the picture rests.
 * @param {Maker} maker
 * @param {Framing} framing
 */
async function tryCutout(maker, framing) {
  const crop = framing.picture && rounded(framing.picture.crop);
  const key = JSON.stringify(crop);
  if (
    !framing.look ||
    crop?.shape !== "cutout" ||
    framing.fingers.size > 0 ||
    framing.trying ||
    framing.cutout?.key === key
  )
    return;
  framing.trying = key;
  const look = { ...framing.look, crop };
  await draw([look], [], { extra: framing.files }).catch(() => {});
  [framing.cutout, framing.trying] = [{ key, url: urlOf(look, []) }, undefined];
  maker.changed();
}

/** @param {Maker} maker @param {Framing} framing */
function gestures(maker, { fingers }) {
  const placeOf = (/** @type {PointerEvent} */ event) => {
    const side = FRAME * /** @type {HTMLElement} */ (event.currentTarget).clientWidth;
    return { x: event.clientX / side, y: event.clientY / side };
  };
  const lift = (/** @type {PointerEvent} */ event) => {
    fingers.delete(event.pointerId);
    maker.changed();
  };
  return {
    onpointerdown(/** @type {PointerEvent & { currentTarget: HTMLElement }} */ event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, placeOf(event));
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      if (!fingers.has(event.pointerId)) return;
      const from = [...fingers.values()];
      fingers.set(event.pointerId, placeOf(event));
      adjust(maker, (crop, aspect) => dragged(crop, from, [...fingers.values()], aspect));
    },
    onpointerup: lift,
    onpointercancel: lift,
    onwheel(/** @type {WheelEvent} */ event) {
      event.preventDefault();
      adjust(maker, (crop) => zoomed(crop, event.deltaY < 0 ? ZOOM : 1 / ZOOM));
    },
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const [x, y] = arrowOf(event) ?? [0, 0];
      const factor = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM }[event.key] ?? 1;
      const degrees = { ".": TURN, ",": -TURN }[event.key] ?? 0;
      if (event.ctrlKey || event.metaKey || (!x && !y && factor === 1 && !degrees)) return;
      event.preventDefault();
      adjust(maker, (crop, aspect) =>
        turned(zoomed(moved(crop, { x: x * STEP, y: y * STEP }, aspect), factor), degrees),
      );
    },
  };
}

/**
 * The whole picture, dimmed where it is outside the frame.
 * @param {Maker} maker
 * @param {Framing} framing
 * @param {NonNullable<Framing["picture"]>} picture
 */
function stage(maker, framing, { url, aspect, crop }) {
  const percent = (/** @type {number} */ length) => `${(100 * FRAME * length) / longerSide(crop)}%`;
  const [width, height] = [WHOLE * Math.min(1, aspect), WHOLE * Math.min(1, 1 / aspect)];
  const shift = `${-50 - (100 * crop.x) / width}%, ${-50 - (100 * crop.y) / height}%`;
  const style = { width: percent(width), transform: `rotate(${crop.turn}deg) translate(${shift})` };
  return v(
    "div",
    {
      class: "framing",
      role: "application",
      tabindex: 0,
      "aria-label": t("frame_how"),
      ...gestures(maker, framing),
      onpatched: () => tryCutout(maker, framing),
    },
    v("img", { src: url, alt: "", draggable: "false", style }),
    v("div", {
      class: `frame ${crop.shape}`,
      style: { width: percent(crop.width), height: percent(crop.height) },
    }),
    crop.shape === "cutout" &&
      framing.cutout &&
      (framing.cutout.url
        ? v("img", { class: "result", src: framing.cutout.url, alt: t("frame_result") })
        : v("p", { class: "bad", role: "status" }, t("frame_no_ground"))),
  );
}

/**
 * @param {string} label
 * @param {number} value
 * @param {Record<string, number | boolean>} range
 * @param {(value: number) => unknown} slide
 */
const slider = (label, value, range, slide) =>
  v(
    "label",
    { class: "field" },
    v("span", {}, label),
    v("input", {
      type: "range",
      ...range,
      value: String(value),
      oninput: (event) => slide(Number(event.target.value)),
    }),
  );

/** @param {Maker} maker @param {Crop} crop */
function controls(maker, crop) {
  const shapes = Object.entries(labels("frame_shapes", ["cutout", "disc", "rectangle"])).map(
    ([shape, label]) => {
      const onchange = () => adjust(maker, (one) => shaped(one, /** @type {Crop["shape"]} */ (shape)));
      return v(
        "label",
        { class: "tick" },
        v("input", { type: "radio", name: "shape", checked: crop.shape === shape, onchange }),
        label,
      );
    },
  );
  // The sliders for zoom and proportions move by equal factors.
  const zoom = (/** @type {number} */ side) => Math.round(100 * Math.log(FARTHEST / side));
  return [
    v("div", { class: "row" }, shapes),
    v(
      "div",
      { class: "fields sliders" },
      slider(t("frame_zoom"), zoom(longerSide(crop)), { min: 0, max: zoom(CLOSEST) }, (value) =>
        adjust(maker, (one) => zoomed(one, Math.exp((value - zoom(longerSide(one))) / 100))),
      ),
      slider(t("editor_turn"), Math.round(crop.turn), { min: -180, max: 180 }, (turn) =>
        adjust(maker, (one) => ({ ...one, turn })),
      ),
      slider(
        t("frame_proportions"),
        Math.round(100 * Math.log(crop.width / crop.height)),
        { min: -110, max: 110, disabled: crop.shape === "disc" },
        (value) => adjust(maker, (one) => proportioned(one, Math.exp(value / 100))),
      ),
      repeatingButton(t("frame_quarter"), () => adjust(maker, (one) => turned(one, 90)), { class: "small" }),
    ),
  ];
}

/** @param {Maker} maker */
export function framingDialog(maker) {
  const { framing } = maker.now;
  if (!framing) return null;
  const { title, picture, failure, steps } = framing;
  const closed = (/** @type {boolean} */ isByButton) => {
    maker.now.framing = undefined;
    if (picture) URL.revokeObjectURL(picture.url);
    if (picture && isByButton && steps.undo.length > 0) framing.take(rounded(picture.crop));
    maker.changed();
  };
  const instead = (/** @type {() => unknown} */ action) => () => {
    steps.undo = [];
    closeDialog();
    return action();
  };
  const done = picture && framing.isNew ? instead(() => framing.take(rounded(picture.crop))) : closeDialog;

  return dialog(
    title,
    closed,
    picture ? stage(maker, framing, picture) : v("div", { class: "framing", "aria-busy": !failure }),
    picture && controls(maker, picture.crop),
    v(
      "div",
      { class: "row" },
      button(t("editor_done"), done, { class: "main" }),
      button(
        t("cancel"),
        instead(() => {}),
      ),
      framing.others.map(([label, action]) => button(label, instead(action), { class: "small" })),
    ),
    v("p", { role: "status", class: failure ? "bad" : "soft" }, failure ? say(failure) : t("frame_how")),
  );
}
