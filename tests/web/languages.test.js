// The page in German, and the switch between languages.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { assertAccessible, downloaded, host, onPage, press, see } from "./browser.js";
import { addWords, enter, listed, printed, readSaved, settled } from "./decks.js";
import { parlour } from "./hosts.js";
import { setUpDobble } from "./playing.js";

const GERMAN = { locale: "de-AT" };
const lang = (page) => page.locator("html").getAttribute("lang");
const saved = async (page, label) => readSaved(await downloaded(page, label, "deck.parlour")).document;

onPage(
  "it follows the browser, and remembers the switch",
  "nim",
  async (page) => {
    await page.locator(".match").first().click();
    await see(page, /Computers war: \d von Haufen \d nehmen\. Du bist am Zug\./);
    assert.equal(await lang(page), "de");
    await assertAccessible(page);
    const link = page.url();
    await page.getByLabel("Sprache", { exact: true }).selectOption("en");
    await see(page, "Your move.");
    assert.deepEqual([page.url(), await lang(page), await page.title()], [link, "en", "Nim – Parlour"]);
    await page.reload();
    await see(page, "Your move.");
  },
  GERMAN,
);

onPage(
  "a language that Parlour lacks gives English, and the region gives the paper",
  "make",
  async (page) => {
    assert.equal(await page.getByLabel("Size of paper").inputValue(), "letter");
    assert.equal(await lang(page), "en");
  },
  { locale: "fil-PH" },
);

onPage(
  "numbers are read and shown as the language writes them",
  "make",
  async (page) => {
    assert.equal(await page.getByLabel("Papiergröße").inputValue(), "a4");
    await page.getByLabel("Symbole pro Karte").selectOption("2");
    const gap = "Abstand der Symbole in mm";
    for (const [typed, shown] of [
      ["1,5", "1,5"],
      ["2.25", "2,25"],
      [" 3 mm", "3"],
      [",5", "0,5"],
      ["0,15 cm", "1,5"],
    ]) {
      await enter(page, gap, typed);
      await settled(page);
      assert.equal(await page.getByLabel(gap).inputValue(), shown);
    }
    for (const typed of ["1.500", "1,5,0", "-1", "zwei", ""]) {
      await enter(page, gap, typed);
      await see(page, `${gap}: Schreibe eine Zahl von 0 bis 150.`);
    }
    await enter(page, gap, "21,5");
    await see(page, "21,5 mm geht nicht. Erlaubt sind 0 mm bis 21,25 mm.");
    await enter(page, gap, "1,5");
    assert.equal((await saved(page, "Kartensatz speichern")).options.style.gap, 1.5);
    await page.getByLabel("Sprache", { exact: true }).selectOption("en");
    assert.equal(await page.getByLabel("Gap between symbols").inputValue(), "1.5");
  },
  GERMAN,
);

onPage("what was said is said anew, and a deck's own words stay", "make", async (page) => {
  await addWords(page, "sun, moon, sun");
  await see(page, "Add 1 more, or turn on");
  await page.getByRole("link", { name: "“Fill up with built-in symbols”" }).first().click();
  await page.keyboard.press("Space");
  await see(page, "Added 5 built-in symbols to your 2: apple, elephant");
  await page.getByLabel("Language", { exact: true }).selectOption("de");
  await see(page, "5 eingebaute Symbole: Apfel, Elefant");
  await see(page, "„sun“ kommt zweimal vor.");
  await page.getByAltText("Elefant").first().waitFor();
  await page.getByLabel("Alle Symbole aufrecht").check();
  await settled(page);
  await page.getByLabel("Sprache", { exact: true }).selectOption("en");
  await press(page, "Undo");
  await see(page, "Undone: Set whether symbols stand upright.");

  assert.deepEqual(await listed(page), ["sun", "moon"]);
});

onPage(
  "the page and the command print the same German deck",
  "make",
  async (page) => {
    await page.getByLabel("Symbole pro Karte").selectOption("3");
    await enter(page, "Zufallszahl zum Mischen", "7");
    await press(page, "Jedes Bild mit seinem Namen verbinden");
    await page.getByLabel("Ein Blatt mit den Regeln").check();
    const pdf = await downloaded(page, "PDF herunterladen", "german.pdf");
    const own = printed("--per-card", "3", "--seed", "7", "--pairs", "--legend", "--lang", "de");
    assert.ok(own.equals(readFileSync(pdf)));
    assert.match(String(execFileSync("pdftotext", [pdf, "-"])), /So wird gespielt[^]*Elefant/);
  },
  GERMAN,
);

onPage("a switch costs neither a race nor what was asked for", "dobble?deck=4", async (page) => {
  await setUpDobble(page, { people: 2 });
  const symbols = () => page.locator(".card.live img").evaluateAll((all) => all.map(({ src }) => src));
  await page.locator(".card.live img").first().waitFor();
  const before = await symbols();
  await page.getByLabel("Language", { exact: true }).selectOption("de");
  await page.getByRole("figure", { name: "Karte von Spieler 1" }).waitFor();
  assert.deepEqual(await symbols(), before);
  await press(page, "Spiel einstellen");
  assert.equal(await page.locator("[name=people]").inputValue(), "2");

  await page.goto(`${host.address}#/nim`);
  await see(page, "Du bist am Zug.");
  await press(page, "Warum?");
  await page.getByText("Die ganze Begründung").click();
  await see(page, "Eine Spalte ist ungerade");
  await page.getByLabel("Sprache", { exact: true }).selectOption("en");
  await see(page, "One column is odd");

  await page.goto(`${host.address}#/check`);
  await page.getByLabel("Your deck").fill("1,2\n1,3\n2,3");
  await press(page, "Check");
  await see(page, "The deck is valid");
  await page.getByLabel("Language", { exact: true }).selectOption("de");
  await see(page, "Der Kartensatz stimmt:");
});

onPage("a damaged link names what is wrong with it", "nim?v=1&seed=abc&moves=", async (page) => {
  await see(page, "This link is damaged, so a new game is shown. “abc” is not a whole number.");
  await page.goto(`${host.address}#/abstrac?v=1&length=tx&seed=1&moves=`);
  await see(page, "This link is damaged, so a new game is shown. “x” is not a whole number.");
});

const POSITIONS = [
  "3 4 5",
  "1 2 3",
  "18446744073709551615 7",
  "13 --rule take:1-3",
  "50 9 --rule take:2,4,7 --misere",
  "9 4 --rule kayles --misere",
  "20 --rule dawson",
  "7 10 --rule wythoff",
  "20 --rule fibonacci",
  "3 4 5 --rule moore:2",
  "3 4 5 --rule staircase",
  "3 -4",
  "3 --rule 0.x",
  "1 2 3 --rule wythoff",
];

/** In the browser: a position's paragraphs or its refusal, in the words that the page gives a terminal. */
async function toldByPage([code, settings]) {
  const [{ Formatter }, { ask }] = await Promise.all([import("./js/words/format.js"), import("./js/api.js")]);
  const formatter = new Formatter(await (await fetch(`words/${code}.json`)).json(), "terminal");
  const request = { op: "match", game: "nim", from: { settings, seed: 1 }, want: { help: "why" } };
  const messages = await ask(request).then(
    ({ help }) => help.parts.flatMap((part) => part.message ?? []),
    (refusal) => [refusal.reason],
  );
  return messages.map((message) => formatter.pieces(message).join(""));
}

onPage("the page and the terminal make the same words of a message", "", async (page) => {
  const languages = await page.evaluate(async () => (await fetch("words/languages.json")).json());
  for (const { code } of languages) {
    const options = ["nim", "solve", "--batch", "-", "--explain", "--lang", code];
    const lines = spawnSync(parlour, options, { input: POSITIONS.join("\n"), encoding: "utf8" }).stdout;
    for (const [index, position] of POSITIONS.entries()) {
      const { explanation, error } = JSON.parse(lines.split("\n")[index]);
      const [heaps, rule] = [position.split(" --")[0], position.match(/--rule (\S+)/)?.[1]];
      const settings = { heaps, rule, misere: position.includes("--misere") ? "on" : "" };
      const paragraphs = (explanation ?? error).split("\n\n").filter((text) => !/\n|^\d+ = /.test(text));
      assert.deepEqual(await page.evaluate(toldByPage, [code, settings]), paragraphs);
    }
  }
});
