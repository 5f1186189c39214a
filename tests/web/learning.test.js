// The courses and the puzzles, played through on a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { assertAccessible, downloaded, onPage, press, see } from "./browser.js";
import { followHint, go, lit, named, personsTurn, piecesOn } from "./playing.js";
import { PHONE, misfits } from "./touch.js";

const SMALL = { viewport: PHONE.viewport };

for (const [game, steps] of Object.entries({ nim: 8, tactix: 6, abstrac: 4 })) {
  onPage(
    `every step of the course in ${game} can be won, and stays done`,
    `learn?game=${game}`,
    async (page) => {
      for (let step = 1; step <= steps; step++) {
        await personsTurn(page);
        assert.equal(await page.getByText("Well done!").count(), 0);
        while ((await page.locator(".result-card").count()) === 0) await followHint(page);
        await see(page, "Well done!");
        assert.deepEqual(await page.evaluate(misfits), []);
        const [board, praise] = await Promise.all(
          [".play-area", ".result-card"].map((part) => page.locator(part).boundingBox()),
        );
        assert.ok(board.height > 100 && board.y + board.height <= praise.y + 1);
        if (step === steps) break;
        await press(page, "Next step");
        await page.locator(".result-card").first().waitFor({ state: "detached" });
      }
      await assertAccessible(page);
      await page.reload();
      await personsTurn(page);
      assert.equal(await page.locator(".step.done").count(), steps);
    },
    SMALL,
  );
}

onPage(
  "the seven cards of Dobble are built by hand",
  "learn?game=dobble",
  async (page) => {
    async function add(card) {
      for (const symbol of card) await page.locator(".point").nth(symbol).click();
      await press(page, "Add this card");
      await page
        .locator('.point[aria-pressed="true"]')
        .or(page.locator(".misfit"))
        .first()
        .waitFor({ state: "detached" });
    }
    for (const symbol of [0, 1, 3]) await page.locator(".point").nth(symbol).click();
    await press(page, "Add this card");
    await see(page, "shares too much with card 1");
    await press(page, "Start over");
    for (const card of [
      [0, 3, 4],
      [1, 3, 5],
    ]) {
      await add(card);
      await press(page, "Next step");
    }
    for (const card of [
      [1, 3, 5],
      [1, 4, 6],
      [2, 3, 6],
      [2, 4, 5],
    ])
      await add(card);
    await see(page, "Fano plane");
    assert.equal(await page.locator(".step.done").count(), 3);
  },
  SMALL,
);

onPage(
  "a wrong answer to a puzzle is refuted, and the right one is cheered",
  "puzzles?game=nim&grade=2&seed=1",
  async (page) => {
    await personsTurn(page);
    await press(page, "Hint");
    await page.locator(".note .hint").waitFor();
    const [right, all] = [await lit(page), await piecesOn(page)];
    // At this seed, taking all of the first heap loses.
    await page.locator(`[data-piece="${all.find((piece) => !right.includes(piece))}"] button`).click();
    await see(page, "That does not win. You can no longer win after your opponent’s reply: take");
    await page.mouse.move(0, 0);
    await press(page, "Try again");
    await see(page, "Find the move that wins.");
    await followHint(page);
    await see(page, "That is right!");
    const link = page.url();
    await named(page, "Next puzzle").click();
    await page.waitForFunction((link) => location.href !== link, link);
  },
  SMALL,
);

onPage("the page prints a worksheet", "puzzles?game=tactix&grade=3", async (page) => {
  await press(page, "Worksheet");
  const text = execFileSync("pdftotext", [await downloaded(page, "Download PDF", "sheet.pdf"), "-"], {
    encoding: "utf8",
  });
  assert.match(text, /^Name:.*Tac Tix puzzles ★★★☆☆: the answers/s);
  assert.equal(text.match(/Every\s+reply\s+then/g).length, 12);
  assert.equal(text.match(/The winning move/g).length, 12);
});

onPage(
  "the page prints a lesson's sheets, under a rule as a teacher says it",
  "puzzles?game=nim",
  async (page) => {
    const printed = async (label) =>
      execFileSync("pdftotext", [await downloaded(page, label, "sheet.pdf"), "-"], { encoding: "utf8" });
    await press(page, "Worksheet");
    await page.getByLabel("Rule").fill("take 1, 2 or 3");
    assert.match(
      await printed("Download PDF"),
      /Take 1, 2 or 3 from one heap.*The lost heaps up to there are 0, 4/s,
    );
    await page.getByLabel("What to print").selectOption("chart");
    assert.match(await printed("Download PDF"), /Won and lost heaps.*Take 1, 2 or 3/s);
    await page.getByLabel("What to print").selectOption("plan");
    assert.match(await printed("Download PDF"), /^A lesson on Nim/);
    await go(page, "plane");
    assert.match(await printed("Lesson plan"), /^A lesson on Dobble/);
  },
);

onPage(
  "a failed puzzle in Abstrac can be played out",
  "puzzles?game=abstrac&grade=2&seed=3",
  async (page) => {
    await press(page, "Take 1");
    await press(page, "Play it out");
    await named(page, "Take 1").waitFor();
  },
);
