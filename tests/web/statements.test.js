// What the screens say of a game is true of the game that they show.
import assert from "node:assert/strict";
import { host, onPage, press, see } from "./browser.js";

async function rulesAt(page, link) {
  await page.goto(`${host.address}#/${link}`);
  await page.reload();
  await page.locator(".board").waitFor();
  await press(page, "Rules");
  return page.locator("dialog").innerText();
}

onPage("values that rise are not said to repeat", "values?rule=lasker", async (page) => {
  await see(page, "The values rise by 4 with each period of 4, from heap 1 on.");
  await page.getByLabel("Rule").fill("0.[3]");
  await page.keyboard.press("Enter");
  await see(page, "The values rise by 1 with each period of 1");
});

onPage("the rules are those of the game in play", "", async (page) => {
  assert.match(await rulesAt(page, "learn?v=1&game=tactix&step=two_lines"), /last move wins/);
  assert.match(await rulesAt(page, "learn?v=1&game=tactix&step=real_game"), /last coin loses/);
  assert.match(await rulesAt(page, "learn?v=1&game=nim&step=thirteen_matches"), /3[^]*last move wins/);
  assert.match(await rulesAt(page, "abstrac"), /reversal[^]*500 points/);
  const plain = await rulesAt(page, "abstrac?v=1&seed=1&length=2&reversal=&moves=");
  assert.ok(plain.includes("Deals in this match: 2.") && !plain.includes("reversal"), plain);
});

onPage(
  "a puzzle says whose side its reasons are told from",
  "puzzles?game=abstrac&grade=1&seed=2",
  async (page) => {
    await page.locator(".board").waitFor();
    await press(page, "Why?");
    await see(page, "It is your move, so this is told from your side.");
    await press(page, "Hint");
    const best = (await page.locator(".hint").innerText()).match(/\d/)[0];
    await page.getByRole("button", { name: `Take ${best}` }).click();
    await page.locator(".result-card").waitFor();
    await press(page, "Why?");
    await see(page, "It is the computer’s move");
  },
);

onPage(
  "the end of a match gives its totals before the last deal's sums",
  "abstrac?v=1&seed=1&level=two&length=2&past=3,3,3,3,3,3,3,3&moves=3,3,3,3,3,3,3,3",
  async (page) => {
    await page.locator(".sums").waitFor();
    const [higher, lower] = (await page.locator(".seat b").allInnerTexts()).toSorted((a, b) => b - a);
    await see(page, `The totals are ${higher} to ${lower}. The last deal went like this:`);
  },
);

onPage("the card of directions is not said to run any way", "plane", async (page) => {
  await press(page, "Card 1");
  await press(page, "Card 2");
  await see(page, "Card 1 is no line: it has all the directions. With card 2");
  await press(page, "Card 3");
  await see(page, "Cards 2 and 3 run the same way");
});
