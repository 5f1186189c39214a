// Random presses, double taps, drags, hints, reloads and failed requests, on a phone's screen.
// Whatever leaves the board must have been lit, and every game that ends must show its result.

import assert from "node:assert/strict";
import { forgetFailedRequests, onPage } from "./browser.js";
import { go, named, personsTurn, piecesOn } from "./playing.js";
import { generator } from "./random.js";
import { APART, PHONE, fingerOn, middleOf, misfits } from "./touch.js";

const GAMES = [
  "nim?v=1&level=easy&heaps=3+4+5",
  "nim?v=1&level=perfect&heaps=13&rule=take:1-3",
  "nim?v=1&level=two&heaps=9&rule=kayles",
  "nim?v=1&level=two&heaps=4+6&rule=wythoff",
  "tactix?v=1&level=easy&board=3x4",
  "abstrac?v=1&level=easy&length=1",
];

/** In the browser: notes what was lit just before each move of a person's, and what then left. */
function watchMoves() {
  const numbers = (selector) =>
    [...document.querySelectorAll(selector)].map((piece) => Number(piece.parentElement.dataset.piece));
  let before = { all: [], lit: [] };
  globalThis.moves = [];
  const look = () => {
    const all = numbers("[data-piece] > button");
    const status = document.querySelector(".status")?.textContent ?? "";
    const left = before.all.filter((piece) => !all.includes(piece));
    if (left.length > 0 && /^(You|Player \d):/.test(status)) globalThis.moves.push({ left, lit: before.lit });
    before = { all, lit: numbers(".chosen") };
  };
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
}

function actionsOn(page, finger, below) {
  const pick = (all) => all[below(all.length)];
  const pointOn = async (selector) => {
    // In one step, since an element that has gone meanwhile would lie in the corner, on Home.
    const boxes = await page.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect().toJSON()),
      selector,
    );
    const { x, y, width, height } = pick(boxes) ?? { x: 100, y: 300, width: 0, height: 0 };
    return { x: x + width / 2 + below(9) - 4, y: y + height / 2 + below(9) - 4 };
  };
  const press = async (selector) => finger.press(await pointOn(selector), 150 + below(100));
  const tool = async (name) => finger.press(await middleOf(named(page, name)), 150 + below(100));
  const [piece, confirm] = ["[data-piece] > button", '.actions .button:not(.pass, [aria-disabled="true"])'];
  const whileUnfinished = (action) => async () =>
    (await page.locator(".result-card").count()) > 0 || action();
  return [
    () => press(piece),
    () => press(piece),
    () => press(".chosen"),
    whileUnfinished(() => press(confirm)),
    whileUnfinished(async () => finger.doubleTap(await pointOn(confirm))),
    async () => finger.doubleTap(await pointOn(piece)),
    async () => finger.drag(await pointOn(piece), await pointOn(piece)),
    () => tool("Hint"),
    () => below(3) === 0 && tool("Undo"),
    () => page.waitForTimeout(APART),
    () => page.route("**/api", (route) => route.abort(), { times: 1 }),
  ];
}

for (const [index, game] of GAMES.entries()) {
  onPage(
    `hurried hands play ${game} to its result`,
    "",
    async (page, errors) => {
      const below = generator(Number(process.env.SEED ?? 1) * GAMES.length + index);
      await page.addInitScript(watchMoves);
      await go(page, `${game}&seed=${below(1000)}&moves=`);
      await personsTurn(page);
      const actions = actionsOn(page, await fingerOn(page), below);
      const moves = [];
      const takeMoves = async () => moves.push(...(await page.evaluate(() => globalThis.moves.splice(0))));
      for (let step = 1; (await page.locator(".result-card").count()) === 0; step++) {
        await actions[below(actions.length)]();
        assert.deepEqual(await page.evaluate(misfits), []);
        if (step % 15 > 0) continue;
        await personsTurn(page);
        const standing = await piecesOn(page);
        await takeMoves();
        await page.reload();
        await personsTurn(page);
        assert.deepEqual(await piecesOn(page), standing);
      }
      await page.waitForTimeout(APART);
      assert.ok(await page.locator(".result-card .trophy").isVisible());
      await takeMoves();
      assert.ok(moves.length > 0);
      for (const { left, lit } of moves) assert.deepEqual(left, lit);
      forgetFailedRequests(errors);
    },
    PHONE,
  );
}

onPage(
  "a drag that ends just off a coin takes its line, and a tap only tries a move",
  "tactix?v=1&level=two&board=3x3&moves=",
  async (page) => {
    const [finger, coins] = [await fingerOn(page), page.locator("button.piece")];
    await finger.tap(coins.first());
    await page.locator(".chosen").waitFor();
    assert.equal(await coins.count(), 9);
    const [from, to] = [await middleOf(coins.nth(3)), await middleOf(coins.nth(5))];
    await page.waitForTimeout(APART);
    await finger.drag(from, { x: to.x + 50, y: to.y + 20 });
    await page.getByText("Player 2 to move").waitFor();
    assert.deepEqual(await piecesOn(page), [0, 1, 2, 6, 7, 8]);
  },
  PHONE,
);
