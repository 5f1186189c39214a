// Each translation on a phone's screen, and on paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { downloaded, host, onPage, press } from "./browser.js";
import { settled } from "./decks.js";
import { overflowingTexts } from "./pseudo-language.js";

const SCREENS = [
  "",
  "nim",
  "tactix",
  "abstrac",
  "dobble",
  "learn",
  "puzzles",
  "puzzles?game=tactix&daily",
  "puzzles?game=abstrac&run",
  "plane",
  "rule",
  "check",
  "make",
];

/** What the page calls a message. */
const said = (page, id) => page.evaluate(async (id) => (await import("./js/words/say.js")).t(id), id);

/** How many pixels are dark in a strip at the top of a page, which is this many millimetres high. */
function inkAtTop(pdf, pageNumber, height) {
  const strip = ["-f", pageNumber, "-l", pageNumber, "-r", 127, "-H", 5 * height].map(String);
  return execFileSync("pdftoppm", ["-gray", ...strip, pdf], { maxBuffer: 2 ** 24 }).filter(
    (level) => level < 100,
  ).length;
}

for (const code of ["de", "es", "fr", "ko", "uk"]) {
  onPage(
    `in ${code}, every screen fits a phone, and the rules print`,
    "",
    async (page) => {
      for (const screen of SCREENS) {
        await page.goto(`${host.address}#/${screen}`);
        await page.locator("h1").waitFor();
        await page.waitForLoadState("networkidle");
        assert.deepEqual(await page.evaluate(overflowingTexts), [], screen);
      }
      assert.equal(await page.locator("html").getAttribute("lang"), code);
      await page
        .getByLabel(await said(page, "option_per_card"))
        .first()
        .selectOption("3");
      await page.getByLabel(await said(page, "option_legend")).check();
      const pdf = await downloaded(page, await said(page, "make_pdf"), `${code}.pdf`);
      assert.ok(inkAtTop(pdf, 3, 40) > 5000);
      await settled(page);
      assert.doesNotMatch(await page.locator("body").innerText(), /U\+[0-9A-F]{4}/, "a letter has no font");
    },
    { locale: code, viewport: { width: 360, height: 640 } },
  );
}

onPage(
  "Korean prints on cards, on the test sheet and on a worksheet, whoever has the font",
  "make",
  async (page) => {
    await page.locator("h1").waitFor();
    await page
      .getByLabel(await said(page, "option_per_card"))
      .first()
      .selectOption("3");
    await press(page, await said(page, "make_pair_names"));
    await page.getByLabel(await said(page, "option_back"), { exact: true }).fill("우리 반");
    await page.keyboard.press("Enter");
    assert.ok(inkAtTop(await downloaded(page, await said(page, "make_pdf"), "pairs.pdf"), 2, 100) > 2000);
    const sheet = await downloaded(page, await said(page, "make_test_sheet"), "test.pdf");
    assert.ok(inkAtTop(sheet, 1, 297) > 5000);

    await page.goto(`${host.address}#/puzzles?game=nim&grade=1`);
    await press(page, await said(page, "worksheet"));
    const puzzles = await downloaded(page, await said(page, "worksheet_download"), "puzzles.pdf");
    assert.ok(inkAtTop(puzzles, 1, 42) > 2000);
  },
  { locale: "ko-KR" },
);
