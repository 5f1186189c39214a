// Quick fingers on a small screen, and two at one tablet.

import assert from "node:assert/strict";
import { onPage, press, see } from "./browser.js";
import { go, lit, matchFor, named, personsTurn, piecesOn, setUpDobble } from "./playing.js";
import { APART, PHONE, fingerOn, middleOf } from "./touch.js";

const piece = (page, id) => middleOf(page.locator(`[data-piece="${id}"]`));

onPage(
  "brisk taps all count: on the next pin, on the same pin, and on Undo",
  "nim?v=1&level=two&rule=kayles&heaps=14&moves=",
  async (page) => {
    const finger = await fingerOn(page);
    await personsTurn(page);
    const pins = await Promise.all([3, 4, 9].map((id) => piece(page, id)));
    for (const point of pins.slice(0, 2)) await finger.press(point, 30);
    assert.deepEqual(await lit(page), [3, 4]);
    await finger.press(pins[1], 30);
    await see(page, "Player 2 to move");
    await finger.doubleTap(pins[2]);
    await see(page, "Player 1 to move");
    assert.equal((await piecesOn(page)).length, 11);
    await finger.doubleTap(await middleOf(named(page, "Undo")));
    await page.waitForURL(/moves=$/);
  },
  PHONE,
);

onPage(
  "a piece that could be taken or split at has a button for each",
  "nim?v=1&level=two&rule=4.7&heaps=4&moves=",
  async (page) => {
    const finger = await fingerOn(page);
    await finger.tap(page.locator('[data-piece="1"]'));
    await named(page, "Take 1").waitFor();
    await finger.tap(named(page, "Split here"));
    await see(page, /split heap 1 into 1 and 3/);
  },
  PHONE,
);

onPage("a preset sets the whole game, and heaps are read as people type them", "nim", async (page) => {
  await press(page, "Set up a game");
  await page.getByRole("button", { name: "Marienbad" }).click();
  await page.getByRole("button", { name: /Kayles/ }).click();
  assert.equal(await page.getByLabel("The last move loses").isChecked(), false);
  for (const [heaps, refusal] of [
    ["0 0", "Nobody could move"],
    ["3/4", "such as 3 4 5"],
    ["3 -4", "negative"],
  ]) {
    await page.getByLabel("Heaps").fill(heaps);
    await press(page, "Start");
    await page.getByRole("dialog").getByText(refusal).waitFor();
  }
  await page.getByLabel("Heaps").fill("2-4-6");
  await press(page, "Start");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal((await piecesOn(page)).length, 12);
});

onPage(
  "of two at one tablet, the finger that landed first wins",
  "dobble",
  async (page) => {
    await setUpDobble(page, { game: "tower", people: 2 });
    assert.deepEqual(await page.locator(".side .owner").allInnerTexts(), ["Player 1", "Player 2"]);
    await page.waitForTimeout(APART);
    const [first, second] = await Promise.all(
      [1, 0].map(async (seat) => ({ ...(await page.evaluate(matchFor, seat)).right[1], id: seat })),
    );
    const session = await page.context().newCDPSession(page);
    const steps = [["touchStart", first], ["touchStart", first, second], ["touchEnd", second], ["touchEnd"]];
    await Promise.all(
      steps.map(([type, ...touchPoints]) => session.send("Input.dispatchTouchEvent", { type, touchPoints })),
    );
    await page.getByRole("img", { name: "Player 2: 2 cards" }).waitFor();
    await page.getByRole("img", { name: "Player 1: 1 card" }).waitFor();
  },
  { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true },
);

onPage(
  "Dobble's cards fill a laptop's board, with the middle one in the middle",
  "dobble",
  async (page) => {
    await page.locator(".card.live").first().waitFor();
    const boxOf = (selector) => page.locator(selector).first().boundingBox();
    assert.ok((await boxOf(".card")).height > 0.9 * (await boxOf(".stage")).height);
    await setUpDobble(page, { game: "catch", computers: 4 });
    const [middle, stage] = await Promise.all(
      [".matched-from", ".stage"].map((name) => middleOf(page.locator(name))),
    );
    assert.ok(Math.hypot(middle.x - stage.x, middle.y - stage.y) < 3);
    await setUpDobble(page, { game: "potato", computers: 1 });
    await see(page, "Round 1/5");
  },
  { viewport: { width: 1366, height: 768 } },
);

onPage(
  "no note is cut off at 360 px",
  "",
  async (page) => {
    const rules = ["kayles", "lasker", "dawson", "4.7", "grundy", "moore:2", "staircase", "take:fibonacci"];
    const links = [
      ...rules.map((rule) => `nim?v=1&rule=${rule}&misere=on&moves=`),
      "nim?v=1&rule=wythoff&heaps=3+5&moves=",
      "nim?v=1&rule=fibonacci&heaps=9&moves=",
      ...["nim", "tactix", "abstrac", "chomp", "cram"].flatMap((game) => [
        game,
        `puzzles?game=${game}`,
        `learn?game=${game}`,
      ]),
    ];
    const cutOff = () =>
      [...document.querySelectorAll(".game > :is(.note, .status)")]
        .filter((one) => one.scrollHeight > one.clientHeight + 1)
        .map((one) => one.textContent);
    for (const link of links) {
      await go(page, link);
      await personsTurn(page);
      assert.deepEqual(await page.evaluate(cutOff), [], link);
      const steps = page.locator(".step");
      for (let step = 1; step < (await steps.count()); step++) {
        await steps.nth(step).press("Enter");
        assert.deepEqual(await page.evaluate(cutOff), [], link);
      }
    }
  },
  PHONE,
);
