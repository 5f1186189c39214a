// Describing a screen as plain data, and changing the page only where it differs from that.
// An element that stays keeps its focus, its caret, its scrolling and a press that has begun on it.

/**
 * An element's attributes. `key` tells an element from its siblings where their order changes. `on…` are
 * handlers, of which `onpatched` gets the element after each drawing. `style` is an object.
 * @typedef {Record<
 *   string,
 *   string | number | boolean | null | undefined
 *     | Record<string, string | number>
 *     | ((event: any) => unknown)
 * >} Attributes
 */
/** @typedef {{ tag: string, attributes: Attributes, children: Child[] }} Described */
/** @typedef {Described | string | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/** The properties that the user changes, which are therefore compared with the element itself. */
const LIVE = ["value", "checked"];

/**
 * Whether an attribute is compared with the element itself. A progress bar's value is not: without the
 * attribute it is 0 too, but the bar shows that it is busy.
 * @param {Element} element
 * @param {string} name
 */
const isLive = (element, name) => LIVE.includes(name) && element.tagName !== "PROGRESS";

const SVG_TAGS = ["svg", "path", "circle", "rect"];

/**
 * What each node was last drawn from.
 * @type {WeakMap<Node, { key: string, attributes: Attributes, events: Set<string>, since: number }>}
 */
const drawn = new WeakMap();

/** When a node was made, by `performance.now()`, or 0 if it was not made here. @param {Node} node */
export const madeAt = (node) => drawn.get(node)?.since ?? 0;

/**
 * Describes an element, for `patch` or `create` to make.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {Described}
 */
export const v = (tag, attributes = {}, ...children) => ({ tag, attributes, children });

/**
 * Flattens children and gives each its key. A child without a key is known by its place, and one that is left
 * out still holds its place.
 * @param {Child} child
 * @param {string} place
 * @returns {[string, Described | string][]}
 */
function keyed(child, place) {
  if (Array.isArray(child)) return child.flatMap((inner, index) => keyed(inner, `${place}.${index}`));
  if (!child) return [];
  return [[typeof child === "string" ? place : `${child.tag} ${child.attributes.key ?? place}`, child]];
}

/** Makes the children of `parent` what is described. @param {Element} parent @param {...Child} children */
export function patch(parent, ...children) {
  const wanted = new Map(keyed(children, ""));
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key;
    if (key !== undefined && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? newNode(key, child);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  }
}

/** The element for a description, where it is not going to be patched. @param {Described} described */
export function create(described) {
  const holder = document.createElement("div");
  patch(holder, described);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/** @param {string} key @param {Described | string} child */
function newNode(key, child) {
  const node = typeof child === "string" ? document.createTextNode(child) : newElement(child.tag);
  drawn.set(node, { key, attributes: {}, events: new Set(), since: performance.now() });
  return node;
}

/** @param {string} tag */
const newElement = (tag) =>
  SVG_TAGS.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);

/** @param {HTMLElement} element @param {Described} described */
function update(element, { attributes, children }) {
  const last = drawn.get(element);
  if (!last) return;
  for (const name of Object.keys({ ...last.attributes, ...attributes })) {
    const value = attributes[name];
    if (name === "key" || name === "onpatched" || isLive(element, name)) continue;
    if (!name.startsWith("on")) {
      if (value !== last.attributes[name]) setAttribute(element, name, value);
    } else if (!last.events.has(name)) {
      last.events.add(name);
      element.addEventListener(name.slice(2), (event) => handle(last.attributes[name], event));
    }
  }
  last.attributes = attributes;
  patch(element, ...children);
  for (const name of LIVE) {
    if (name in attributes && isLive(element, name) && Reflect.get(element, name) !== attributes[name])
      Reflect.set(element, name, attributes[name]);
  }
  call(attributes.onpatched, element);
}

/** @param {Attributes[string]} handler @param {unknown} argument */
const call = (handler, argument) => typeof handler === "function" && handler(argument);

/** @param {HTMLElement} element @param {string} name @param {Attributes[string]} value */
function setAttribute(element, name, value) {
  if (value && typeof value === "object") {
    for (const [property, part] of Object.entries(value)) element.style.setProperty(property, String(part));
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}

/** @type {(error: unknown) => void} */
let handlerFailed = reportError;

/** Says what is done with the errors of handlers. @param {(error: unknown) => void} tell */
export function onHandlerError(tell) {
  handlerFailed = tell;
}

/** @param {Attributes[string]} handler @param {Event} event */
async function handle(handler, event) {
  try {
    await call(handler, event);
  } catch (error) {
    handlerFailed(error);
  }
}
