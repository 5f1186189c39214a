// Cram on a phone's screen: a game, its link, its reason, its course, a puzzle and a room.
import assert from "node:assert/strict";
import { assertAccessible, onPage, press, see } from "./browser.js";
import { go, learnByHints, lit, named, piecesOn, turn } from "./playing.js";
import * as room from "./rooms.js";
import { APART, PHONE, fingerOn } from "./touch.js";

async function game(page) {
  await see(page, "Your move.");
  await assertAccessible(page);
  const finger = await fingerOn(page);
  await finger.tap(named(page, "c2, free"));
  await page.waitForTimeout(APART);
  await finger.tap(named(page, "c3, free"));
  assert.deepEqual(await lit(page), [7, 12]);
  await page.waitForTimeout(APART);
  await turn(page, () => press(page, "Lay it here"));
  const left = await piecesOn(page);
  assert.ok(left.length === 16 && !left.includes(7) && !left.includes(12));
  await go(page, page.url().split("#/")[1]);
  await see(page, "Your move.");
  assert.deepEqual(await piecesOn(page), left);
  assert.equal(await page.locator(".domino").count(), 2);

  await press(page, "Why?");
  await page.getByText("The whole reason").click();
  await see(page, "Each part plays as a Nim heap");
  await assertAccessible(page);
}
onPage("two taps try a domino, a link keeps it, and the reason has the values", "cram", game, PHONE);

const learning = (page) => learnByHints(page, 4, "Find the domino that wins.");
onPage("each step of the course can be won, and leads to the puzzles", "learn?game=cram", learning);

room.inOwnRoom("two people play it in a room", async ({ opener, open, guest }) => {
  await open("game=cram");
  const ben = await guest("Ben");
  await room.see(opener, "Ben");
  await room.press(opener, "Start");
  await named(opener, "a1, free").press("Enter");
  await room.press(opener, "Lay it here");
  await room.see(ben, "cover a1-b1");
  assert.equal((await piecesOn(ben)).length, 18);
});
