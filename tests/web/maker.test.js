import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertAccessible, downloaded, onPage, press, scratch, see } from "./browser.js";
import { parlour } from "./hosts.js";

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

onPage("the cards are painted with no filter, which is slow in WebKit", "make", async (page) => {
  await page.locator(".cards .card img").first().waitFor();
  // Found and read in one step, since cards take the place of empty slots meanwhile.
  const filters = await page.evaluate(() =>
    [...document.querySelectorAll(".cards, .cards *")].map((element) => getComputedStyle(element).filter),
  );
  assert.deepEqual([...new Set(filters)], ["none"]);
});

onPage("a pasted deck is checked", "check", async (page) => {
  await page.getByLabel("Your deck").fill("sun, moon\nsun, star\nmoon, stra");
  await press(page, "Check");
  await see(page, 'replace "stra" with "star"');
  await drop(page, { "deck.csv": "1,2,3\n1,4,5\n1,6,7\n2,4,6\n2,5,7\n3,4,7" });
  await see(page, "This card makes it the full deck of 7");
});

async function assertPrintsAs(page, ...options) {
  await page.getByLabel("Seed of the shuffle").fill("1");
  await page.keyboard.press("Tab");
  const [ours, theirs] = [await downloaded(page, "Download PDF", "page.pdf"), join(scratch, "command.pdf")];
  execFileSync(parlour, ["dobble", "print", ...options, "--seed", "1", "-o", theirs], { stdio: "ignore" });
  assert.ok(readFileSync(ours).equals(readFileSync(theirs)));
}

onPage("a seed gives the very PDF of the 57 emoji that the command line gives", "make", async (page) => {
  await see(page, "57 cards of 8");
  await assertPrintsAs(page);
});

onPage("and so it does for a folder of pictures with a list of pairs", "make", async (page) => {
  const [folder, list] = [join(scratch, "pictures"), join(scratch, "pairs.csv")];
  mkdirSync(folder);
  writeFileSync(list, "key;Schlüssel\ncat;кіт\nsmall;קטן\n");
  writeFileSync(join(folder, "a-c.svg"), drawing("teal", "M0 4a4.1 3.3 20 1 1 5 4z"));
  // A browser's own order of these names would be another.
  for (const [index, name] of ["Zoo.png", "éclair.jpeg", "a_b.webp"].entries()) {
    const data = await page.evaluate(
      ([index, type]) => {
        const canvas = Object.assign(document.createElement("canvas"), { width: 1500, height: 1500 });
        const pen = canvas.getContext("2d");
        pen.fillStyle = "white";
        pen.fillRect(0, 0, 1500, 1500);
        pen.fillStyle = pen.createConicGradient(index, 750, 750);
        [0, 0.5, 1].forEach((stop) => pen.fillStyle.addColorStop(stop, `hsl(${stop * 300} 80% 40%)`));
        pen.ellipse(750, 750, 700, 300 + index * 150, index, 0, 4);
        pen.fill();
        return canvas.toDataURL(type).split(",")[1];
      },
      [index, `image/${name.split(".")[1]}`],
    );
    writeFileSync(join(folder, name), data, "base64");
  }
  await page.getByLabel("Two faces for each symbol").check();
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  await see(page, "4 symbols give");
  await page.locator("input[multiple]").setInputFiles(list);
  await see(page, "7 cards of 3 symbols");
  await assertPrintsAs(page, folder, list, "--pairs");
});

onPage("a word that no font has is refused, with a way out that this page has", "make", async (page) => {
  await page.getByLabel("Or type words").fill("a\u0378");
  await press(page, "Add words");
  await see(page, process.env.SITE ? "a browser cannot lend this page your fonts" : "start Parlour again");
});
