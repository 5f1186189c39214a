import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { assertAccessible, onPage, parlour, press, scratch, see } from "./browser.js";

const drawing = (colour, shape) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>console.error("ran")</script><path fill="${colour}" d="${shape}"/></svg>`;
const FILES = {
  "<img src=x>.svg": drawing("red", "M0 0h9L4 9z"),
  "kite.svg": drawing("blue", "M4 0l3 3-3 6-3-6z"),
  "broken.png": "not a picture",
  "words.txt": "<b>bold</b>\nSchlüssel\n6\n🐙",
};

async function drop(page, files) {
  await page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    Object.entries(files).forEach(([name, text]) => dataTransfer.items.add(new File([text], name)));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
}

async function downloaded(page, label, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  await download.saveAs(join(scratch, name));
  return join(scratch, name);
}

onPage(
  "dropped files become a deck, which is edited, kept, saved and printed alike",
  "make",
  async (page) => {
    await see(page, "57 cards of 8");
    await drop(page, FILES);
    await see(page, "6 symbols give 4 cards of 3. 1 more would give 7 cards of 3.");
    await see(page, "broken.png: it is not a picture");
    await page.getByLabel("Or type words").fill("kiwi");
    await press(page, "Add words");
    await see(page, "7 cards of 3 symbols");
    await page.getByLabel("Name of symbol 7").fill("mango");
    await page.getByLabel("Words on the back").fill("Class 3b");
    await page.getByLabel("Add a sheet").check();
    await page.locator('.cards [alt="mango"]').first().waitFor();
    await page.locator("progress").waitFor({ state: "detached" });

    await press(page, "Card 1");
    await see(page, "No symbols touch.");
    await page.getByRole("slider", { name: "Size" }).fill("85");
    await see(page, "is too near the edge");
    await assertAccessible(page);
    await press(page, "Shuffle this card");
    await see(page, "No symbols touch.");
    await page.getByRole("slider", { name: "Size" }).fill("9");
    await press(page, "Done");
    await assertAccessible(page);

    const pdf = await downloaded(page, "Download PDF", "page.pdf");
    execFileSync("qpdf", ["--check", pdf]);
    const text = execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" });
    for (const word of ["<b>bold</b>", "Schlüssel", "mango", "Class 3b", "<img src=x>"])
      assert.ok(text.includes(word), word);
    assert.equal(
      readFileSync(await downloaded(page, "Download PNG", "cards.zip"))
        .subarray(30, 41)
        .toString(),
      "card-01.png",
    );

    const saved = await downloaded(page, "Save deck", "deck.parlour");
    assert.equal(JSON.parse(readFileSync(saved, "utf8")).project.cards[0][0].width, 9);
    execFileSync(parlour, ["dobble", "print", saved, "-o", join(scratch, "command.pdf")], {
      stdio: "ignore",
    });
    const isTheSame = (path) => readFileSync(path).equals(readFileSync(pdf));
    assert.ok(isTheSame(join(scratch, "command.pdf")));

    await page.reload();
    await see(page, "7 cards of 3 symbols");
    assert.ok(isTheSame(await downloaded(page, "Download PDF", "reloaded.pdf")));
    await drop(page, { "cut.parlour": readFileSync(saved, "utf8").slice(0, 300) });
    await see(page, "the saved deck is damaged");
    await see(page, "7 cards of 3 symbols");
    await press(page, "Remove all");
    await see(page, "57 cards of 8");
    await page.locator("input[multiple]").setInputFiles(saved);
    await see(page, "7 cards of 3 symbols");
    assert.ok(isTheSame(await downloaded(page, "Download PDF", "reopened.pdf")));
  },
);

onPage("built-in symbols are picked and paired", "make", async (page) => {
  await press(page, "Built-in symbols");
  for (const name of ["apple", "star", "car", "key"]) await press(page, name);
  await press(page, "Close");
  await page.getByLabel("Symbols on a card").selectOption("8");
  await see(page, "or tick “Make up a short set”");
  await page.getByLabel("Symbols on a card").selectOption("");
  await press(page, "Pair apple");
  await press(page, "Pair key");
  await see(page, "3 symbols give 3 cards of 2");
  await page.getByLabel("Second face of symbol 2").fill("car");
  await page.keyboard.press("Tab");
  await see(page, "It is there twice");
});

onPage("a pasted deck is checked", "check", async (page) => {
  await page.getByLabel("Your deck").fill("sun, moon\nsun, star\nmoon, stra");
  await press(page, "Check");
  await see(page, 'replace "stra" with "star"');
  await drop(page, { "deck.csv": "1,2,3\n1,4,5\n1,6,7\n2,4,6\n2,5,7\n3,4,7" });
  await see(page, "This card makes it the full deck of 7");
});
