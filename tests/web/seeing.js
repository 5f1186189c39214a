// Finding and checking what is on a page, whichever browser has it.

import assert from "node:assert/strict";
import axe from "axe-core";

export const named = (page, name) => page.getByRole("button", { name, exact: true });

/** In the browser: the cards that a seat sees, and a point on each card of its first match. */
export function matchFor(seat) {
  const cards = [
    ...document.querySelectorAll(`.race:not([inert]) [data-seat="${seat}"]:not(.waiting) .pile`),
  ];
  const symbolsOf = (card) => [...card.querySelectorAll(".card img")];
  const other = cards.slice(1).find((card) => symbolsOf(card).length > 0);
  if (!other || symbolsOf(cards[0]).length === 0) return undefined;
  const namesOn = (card) => symbolsOf(card).map(({ dataset }) => dataset.name);
  const name = namesOn(other).find((one) => namesOn(cards[0]).includes(one));
  const pointOf = (image) => {
    const { x, y, width, height } = image.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    name,
    right: [cards[0], other].map((card) =>
      pointOf(symbolsOf(card).find(({ dataset }) => dataset.name === name)),
    ),
    wrong: pointOf(symbolsOf(other).find(({ dataset }) => dataset.name !== name)),
  };
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({
      // It would copy imported style sheets into the page, which the page's policy forbids.
      preload: false,
      // It would pass over texts of one character, so that a faint card failed only when the deal made it a ten.
      checks: { "color-contrast": { options: { ignoreLength: true } } },
    }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "it scrolls sideways",
  );
}
