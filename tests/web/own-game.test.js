// "Your own game", and the explorer's misère quotients.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible, downloaded, host, onPage, press, see } from "./browser.js";

const idle = (page) => page.locator("html:not([data-busy])").waitFor();
const editor = (page) => page.getByRole("textbox", { name: "The rules" });
const firstValues = async (page) => (await page.locator(".values b").allInnerTexts()).slice(0, 8).join(" ");
const position = (page) => page.locator(".position").innerText();

async function pressAndWait(page, label) {
  await press(page, label);
  await idle(page);
}

async function run(page, text) {
  await editor(page).fill(text);
  await pressAndWait(page, "Run");
}

async function choose(page, example) {
  await page.getByLabel("Start from").selectOption(example);
  await idle(page);
}

const TAKING =
  "@game\ndef heap(n):\n    for k in (1, 2):\n        if k <= n:\n            yield heap(n - k)\n";

onPage(
  "the grid shows Wythoff's pairs, and a game from it is won, reviewed and linked",
  "rule",
  async (page) => {
    await page.locator(".value-grid").waitFor();
    const zeros = await page
      .locator(".value-grid td", { hasText: /^0$/ })
      .evaluateAll((all) => all.map((one) => one.title));
    assert.deepEqual(zeros.slice(0, 5), [
      "pair(0, 0)",
      "pair(1, 2)",
      "pair(2, 1)",
      "pair(3, 5)",
      "pair(4, 7)",
    ]);
    await page.getByTitle("pair(7, 9)").click();
    await pressAndWait(page, "Hint");
    await see(page, "Try this: move to pair(7, 4).");
    await pressAndWait(page, "pair(7, 4)");
    const reached = await position(page);
    await assertAccessible(page);

    const friend = await (await page.context().browser().newContext()).newPage();
    await friend.goto(`${await page.getByLabel("A link to this game").inputValue()}).`);
    assert.equal(await position(friend), reached);
    await friend.goto(page.url().slice(0, -40));
    await see(friend, "This link is damaged");
    await friend.context().close();

    await pressAndWait(page, "Undo");
    assert.equal(await position(page), "pair(7, 9)");
    while (!(await page.getByText("You win").count())) {
      await pressAndWait(page, "Hint");
      await page.locator(".choices .main").click();
      await idle(page);
    }
    await pressAndWait(page, "Review the game");
    await page.locator(".line-of-play").waitFor();
  },
);

onPage("each example has a table and can be played", "rule", async (page) => {
  for (const example of ["taking", "splitting", "euclid", "points", "cycles"]) {
    await choose(page, example);
    await pressAndWait(page, "Start");
    await page.locator(".choices button").first().click();
    await pressAndWait(page, "Why?");
    await see(page, "No move is better");
    assert.equal(await page.locator(".fault").count(), 0, example);
  }
  assert.match(await page.locator(".values").innerText(), /D/);
});

onPage("a fault shows its line, endless work can be stopped, and no text is lost", "rule", async (page) => {
  await page.locator(".value-grid").waitFor();
  await run(page, TAKING.replace("n - k", "n - k + 0 // (n - 4)"));
  await see(page, "line 5, column 32: This divides by zero. This happened in the position heap(4).");
  assert.equal(await firstValues(page), "0 1 2 0");
  await run(page, "<img src=x onerror=alert(1)>");
  assert.match(await page.locator(".fault pre").innerText(), /<img src=x/);
  await editor(page).fill("while True:\n    row = [1] + [2]");
  await press(page, "Run");
  await pressAndWait(page, "Stop");

  await run(page, TAKING);
  await page.getByLabel("The last move loses").check();
  await idle(page);
  assert.equal(await firstValues(page), "W L W W L W W L");
  await page.getByLabel("Ask with").fill("[n for n in range(9) if lost(heap(n))]");
  await press(page, "Ask");
  await see(page, "[0, 3, 6]");

  await editor(page).press("Control+End");
  await editor(page).pressSequentially("if 1:\npass");
  const typed = `${TAKING}if 1:\n    pass`;
  await page.reload();
  await page.locator(".values").waitFor();
  assert.equal(await editor(page).inputValue(), typed);
  await choose(page, "euclid");
  await choose(page, "wythoff");
  assert.equal(readFileSync(await downloaded(page, "Save as a file", "rules.py"), "utf8"), typed);
  await pressAndWait(page, "Drop my changes");
  await page.locator(".value-grid").waitFor();
  await choose(page, "earlier");
  assert.equal(await editor(page).inputValue(), typed);
  assert.equal(await page.getByLabel("Position").inputValue(), "heap(5)");
  await choose(page, "euclid");

  const picture = { name: "photo.png", mimeType: "image/png", buffer: Buffer.from("PNG\0\0") };
  await page.locator("input[type=file]").setInputFiles(picture);
  await see(page, "photo.png: This file is no text");
  const buffer = Buffer.from(`\ufeff${TAKING.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "mine.py", mimeType: "text/plain", buffer });
  await page.locator(".values").waitFor();
  assert.equal(await firstValues(page), "0 1 2 0 1 2 0 1");
});

onPage(
  "the explorer shows a misère quotient, and keeps that in its address",
  "values?rule=0.75",
  async (page) => {
    await page.getByLabel("The last move loses").check();
    await see(page, "The misère quotient has 8 elements, of which 2 are lost.");
    await assertAccessible(page);
    await page.reload();
    await see(page, "a2 = 1");
    await page.goto(`${host.address}#/values?v=1&rule=0.07&to=30&misere=1`);
    await see(page, "of the heaps up to 30 has 360 elements");
  },
);
