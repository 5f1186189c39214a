// Dobble cards on the screen.
import { askMaker, svgUrl } from "./api.js";
import { h } from "./dom.js";

/** @import { Deck, Look, Pictures, Placement } from "./types.js" */

const AT_ONCE = 16;
const PROBE = 48;

/** @type {Map<string, string>} */
const urls = new Map();

/** @param {Look} look */
const keyOf = (look) => JSON.stringify([look.art, look.hue, look.photos]);

/** The picture of a face that has been loaded. @param {Look} look */
export const urlOf = (look) => urls.get(keyOf(look));

/** @param {Look[]} looks @param {string[]} drawn an SVG for each */
export function keepFaces(looks, drawn) {
  looks.forEach((look, index) => urlOf(look) || urls.set(keyOf(look), svgUrl(drawn[index])));
}

/** @param {Look[]} looks @param {Pictures} pictures @param {AbortSignal} [signal] */
export async function loadFaces(looks, pictures, signal) {
  const wanted = looks.filter((look) => !urlOf(look));
  for (let start = 0; start < wanted.length; start += AT_ONCE) {
    const some = wanted.slice(start, start + AT_ONCE);
    keepFaces(some, await askMaker({ do: "faces", looks: some }, pictures, signal));
  }
}

/** @param {Deck} deck @param {Placement[]} card */
export const looksOn = (deck, card) => card.map(({ symbol, face }) => deck.looks[symbol][face]);

/** @param {HTMLElement} element @param {Deck} deck @param {Placement} placement */
export function place({ style }, deck, { x, y, width, turn }) {
  style.left = `${50 + (100 * x) / deck.width}%`;
  style.top = `${50 + (100 * y) / deck.height}%`;
  style.width = `${(100 * width) / deck.width}%`;
  style.rotate = `${turn}deg`;
}

/**
 * With `choose`, each symbol is a button, and the pointer picks by what is drawn under it.
 * @param {Deck} deck @param {Placement[]} card @param {(index: number, event?: PointerEvent) => unknown} [choose]
 */
export function cardElement(deck, card, choose) {
  const images = looksOn(deck, card).map((look, index) =>
    h("img", { src: urlOf(look), alt: deck.names[card[index].symbol], draggable: "false" }),
  );
  const parts = images.map((image, index) => {
    const part = choose
      ? h("button", { type: "button", "data-key": `symbol ${index}`, onclick: () => choose(index) }, image)
      : image;
    place(part, deck, card[index]);
    return part;
  });
  const onpointerdown =
    choose &&
    ((/** @type {PointerEvent} */ event) => {
      // Offsets are within the card, however it is turned on the screen.
      const scale = deck.width / element.clientWidth;
      return choose(
        symbolAt(
          card,
          images,
          event.offsetX * scale - deck.width / 2,
          event.offsetY * scale - deck.height / 2,
        ),
        event,
      );
    });
  const style = { "aspect-ratio": deck.width / deck.height };
  /** @type {HTMLDivElement} */
  const element = h(
    "div",
    { class: `card ${deck.shape} ${choose ? "live" : ""}`, style, onpointerdown },
    parts,
  );
  return element;
}

/**
 * The symbol whose ink is nearest. Their circles overlap, so those cannot tell.
 * @param {Placement[]} card @param {HTMLImageElement[]} images @param {number} x @param {number} y
 */
function symbolAt(card, images, x, y) {
  const context = new OffscreenCanvas(PROBE, PROBE).getContext("2d", { willReadFrequently: true });
  const distances = card.map((placement, index) => {
    const [dx, dy, angle] = [x - placement.x, y - placement.y, (placement.turn * Math.PI) / 180];
    let nearest = Math.hypot(dx, dy);
    if (!context || !images[index].naturalWidth) return nearest;
    context.clearRect(0, 0, PROBE, PROBE);
    context.drawImage(images[index], 0, 0, PROBE, PROBE);
    const { data } = context.getImageData(0, 0, PROBE, PROBE);
    const [across, down] = [
      dx * Math.cos(angle) + dy * Math.sin(angle),
      dy * Math.cos(angle) - dx * Math.sin(angle),
    ];
    const at = (/** @type {number} */ pixel) => ((pixel + 0.5) / PROBE - 0.5) * placement.width;
    for (let pixel = 0; pixel < PROBE * PROBE; pixel++) {
      if (data[4 * pixel + 3] > 0)
        nearest = Math.min(
          nearest,
          Math.hypot(across - at(pixel % PROBE), down - at(Math.floor(pixel / PROBE))),
        );
    }
    return nearest;
  });
  return distances.indexOf(Math.min(...distances));
}
