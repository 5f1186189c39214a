// Moving among buttons with the arrow keys.

/** The way that an arrow key points, as x and y. @param {KeyboardEvent} event */
export const arrowOf = (event) =>
  ({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] })[event.key];

/** @type {WeakSet<HTMLElement>} */
const rovingGroups = new WeakSet();

/**
 * Makes a group of buttons one stop for Tab, with the arrow keys to move among them. Call it again when the
 * group's buttons have changed.
 * @template {HTMLElement} Group
 * @param {Group} group
 * @returns {Group}
 */
export function roving(group) {
  const all = () => [...group.querySelectorAll("button")];
  const setTabStop = (/** @type {EventTarget | null} */ on) =>
    all().forEach((other) => (other.tabIndex = other === on ? 0 : -1));
  setTabStop(group.querySelector('[tabindex="0"]') ?? all()[0]);
  if (rovingGroups.has(group)) return group;
  rovingGroups.add(group);
  group.addEventListener("focusin", (event) => setTabStop(event.target));
  group.addEventListener("keydown", (event) => {
    const way = arrowOf(event);
    if (!way || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const buttons = all();
    const from = event.target.getBoundingClientRect();
    const distances = buttons.map((other) => {
      const to = other.getBoundingClientRect();
      const [x, y] = [to.x - from.x, to.y - from.y];
      const ahead = x * way[0] + y * way[1];
      const aside = Math.abs(x * way[1] + y * way[0]);
      return ahead > 12 ? ahead + 3 * aside : Infinity;
    });
    const nearest = Math.min(...distances);
    if (nearest < Infinity) buttons[distances.indexOf(nearest)].focus();
  });
  return group;
}
