// Every screen at 360 px in a made-up language with long words. All its text has to come from the
// catalogue, and none may overflow.

import assert from "node:assert/strict";
import { host, onPage } from "./browser.js";
import { drawing, drop, settled } from "./decks.js";
import { go } from "./playing.js";
import { CODE, disguised, foreignTexts, overflowingTexts, speakPseudo } from "./pseudo-language.js";

const PHONE = { viewport: { width: 360, height: 640 }, locale: CODE, serviceWorkers: "block" };
const ENCODINGS = String.raw`^(UTF-\w+|windows-\d+|macintosh|Shift_JIS|EUC-KR|GBK)$`;
// A built-in symbol that is picked or shows its name is one of the deck's own words, which the engine
// takes from its own catalogue.
const catalogue = await (await fetch(`${host.address}words/${process.env.SITE ? "en" : CODE}.json`)).json();
const SYMBOLS = Object.entries(catalogue.messages).flatMap(([id, [name]]) =>
  id.startsWith("symbol_") ? name : [],
);
/** The product's name, and what these tests give it. Their words are Cyrillic, so few are needed. */
const ALLOWED = String.raw`Parlour|\.(svg|png|txt|csv|pdf|parlour)\b|${ENCODINGS}|^(${SYMBOLS.join("|")})$`;

const button = (page, label) => page.getByRole("button", { name: disguised(label), exact: true }).first();
const press = (page, label) => button(page, label).click();
const field = (page, label) => page.getByLabel(disguised(label)).first();
const see = (page, text) => page.getByText(disguised(text)).first().waitFor();

async function check(page, allowed = ALLOWED) {
  assert.deepEqual(await page.evaluate(foreignTexts, allowed), [], "these are not from the catalogue");
  assert.deepEqual(await page.evaluate(overflowingTexts), [], "these overflow");
}

async function checkAfter(page, label, text) {
  await press(page, label);
  await see(page, text);
  await check(page);
}

async function pressFor(page, label, name) {
  for (const each of ["Edit", label])
    await page.getByRole("button", { name: `${disguised(each)} ${name}` }).click();
}

async function checkDialog(page, label) {
  await press(page, label);
  await page.locator("dialog").waitFor();
  await check(page);
  await page.keyboard.press("Escape");
}

async function enter(page, label, text) {
  await field(page, label).fill(text);
  await page.keyboard.press("Enter");
}

function onScreen(name, link, steps) {
  const inPseudo = async (page, errors) => {
    await speakPseudo(page, host.address);
    await page.goto(`${host.address}#/${link}`);
    await page.reload();
    await page.locator("h1").waitFor();
    await steps(page, errors);
  };
  onPage(`in a made-up language: ${name}`, "", inPseudo, PHONE);
}

onScreen("home, and the checks themselves", "", async (page) => {
  await check(page);
  await page.evaluate((word) => {
    const long = Object.assign(document.createElement("p"), { textContent: word.repeat(9) });
    long.style.whiteSpace = "nowrap";
    document.querySelector(".tile").append(long, "Hard-coded");
    document.querySelector("h1").title = `${word}s`;
  }, disguised("symbol"));
  assert.deepEqual(await page.evaluate(foreignTexts, ALLOWED), [`${disguised("symbol")}s`, "Hard-coded"]);
  assert.ok((await page.evaluate(overflowingTexts)).includes(disguised("symbol").repeat(9)));
});

/** Goes through a game's help, and then through the review of a game that is over. */
async function checkTurns(page, why, finished) {
  await checkDialog(page, "Set up a game");
  await press(page, "Menu");
  await check(page);
  await checkDialog(page, "Rules");
  await checkAfter(page, "Hint", "Try this");
  await checkAfter(page, "Why?", "The whole reason");
  await page.locator(".help summary").click();
  await see(page, why);
  await check(page);
  await page.goto(`${host.address}#/${finished}`);
  await checkAfter(page, "Review the game", "Verdict");
}

onScreen("Nim", "nim", async (page) => {
  await checkAfter(page, "Coach", "You can win from here.");
  await checkTurns(page, "One column is odd", "nim?v=1&level=two&moves=1+3,3+1,2+4,3+4");
  const rules = {
    kayles: "11 6",
    wythoff: "7 10",
    fibonacci: "20",
    "moore:2": "3 400 5",
    staircase: "3 4 5",
    grundy: "9",
    nim: "18446744073709551615 7",
  };
  for (const [rule, heaps] of Object.entries(rules)) {
    const query = new URLSearchParams({ v: 1, rule, heaps, misere: rule === "nim" ? "on" : "", moves: "" });
    await page.goto(`${host.address}#/nim?${query}`);
    await page.getByText(disguised("Your move.")).waitFor();
    await check(page);
    await press(page, "Why?");
    await page.locator(".help .panel").waitFor();
    for (const proof of await page.locator(".help summary").all()) await proof.click();
    await check(page);
  }
  await press(page, "Close");
  await enter(page, "Your move: heap", "9 9");
  await see(page, "There is no heap");
  await check(page);
  await page.goto(`${host.address}#/nim?v=1&moves=1+1,7+7`);
  await see(page, "This link is damaged");
  await check(page);
});

onScreen("Tac Tix", "tactix?v=1&board=ooo/o../o.o&moves=", async (page) => {
  await checkTurns(page, "The position is", "tactix?v=1&level=two&board=3x3&moves=b1,a2-c2,a1,a3-c3,c1");
  await page.goto(`${host.address}#/tactix?v=1&board=8x8&moves=`);
  await see(page, "This board is past");
  await check(page);
});

onScreen("Abstrac", "abstrac?v=1&seed=1&level=two&moves=3,3,3,3", async (page) => {
  await checkTurns(page, "The best line", "abstrac?v=1&seed=1&level=two&moves=pass,3,3,3,3,3,3,3,3");
});

onScreen("Grundy values, and how Dobble works", "values", async (page) => {
  await see(page, "The values repeat");
  await enter(page, "Up to heap", "-");
  await see(page, "Type a whole number");
  await check(page);
  await page.goto(`${host.address}#/plane`);
  await see(page, "and share no other symbol");
  await check(page);
});

onScreen("a game of one's own", "rule", async (page) => {
  const withCode = String.raw`${ALLOWED}|(winning\()?pair\(|^[ab]$`;
  await see(page, "These are Grundy values");
  await press(page, "Start");
  await press(page, "Why?");
  await see(page, "No move is better");
  await check(page, withCode);
});

onScreen("the five games of Dobble", "dobble?deck=4", async (page) => {
  await page.locator(".card.live").first().waitFor();
  for (const [index, game] of ["well", "tower", "gift", "potato", "catch"].entries()) {
    await press(page, "Set up a game");
    await page.locator("[name=game]").selectOption(game);
    await page.locator("[name=people]").selectOption(String(1 + (index % 2)));
    await check(page);
    await press(page, "Play");
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.locator(".race:not([inert]) button").first().press("Enter");
    await page.getByText(disguised("Go!")).waitFor({ state: "detached" });
    await check(page);
  }
});

onScreen("the courses and the puzzles", "learn", async (page) => {
  for (const screen of ["learn", "puzzles"]) {
    for (const game of ["nim", "tactix", "abstrac"]) {
      await go(page, `${screen}?game=${game}`);
      await see(page, "Your move.");
      await check(page);
    }
  }
  await checkDialog(page, "Worksheet");
  await go(page, "learn?game=dobble");
  await page.locator(".point").first().waitFor();
  await check(page);
});

onScreen("the checker", "check", async (page) => {
  await checkAfter(page, "Check", "Type or paste your deck first");
  await press(page, "Close");
  await field(page, "Your deck").fill("кіт,пес,миша\nкіт,їжак,сова\nкіт,лис,вовк");
  await checkAfter(page, "Check", "The deck is valid");
  await field(page, "Your deck").fill("1;2;3\n1;4;5\n1;6;7\n2;4;6\n2;5;7\n3;4;7\n3;5;5");
  await checkAfter(page, "Check", "To mend it");
});

onScreen("the ways into a deck, and passing it on", "make", async (page) => {
  for (const [way, tile] of [
    ["A theme", 3],
    ["A school topic", 2],
  ]) {
    await page.locator(".way img").first().waitFor();
    await check(page);
    await page.getByText(disguised(way)).click();
    await page.locator(".ways.small .way").nth(tile).waitFor();
    await check(page);
    await page.locator(".ways.small .way").nth(tile).click();
    await settled(page);
    await press(page, "Pass it on");
    await page.locator(".link").waitFor();
    // The library's words are in no catalogue, so only the fit is checked.
    await check(page, ".");
    await page.keyboard.press("Escape");
    await press(page, "New deck");
  }
});

onScreen("the deck maker", "make", async (page) => {
  await field(page, "Symbols on a card").selectOption("3");
  await settled(page);
  await check(page);
  await drop(page, {
    "коло.svg": drawing("red", "M0 0h9v9z"),
    "зле.png": "-",
    "слова.csv": "кіт;пес\nсова;лис\nсова;їжак\nя\u0378;вовк\nмиша",
  });
  await see(page, "This is not a picture");
  await field(page, "Pairs").check();
  await see(page, "A pair needs two words");
  await page.getByText(disguised("Read it in another way")).click();
  await check(page);
  await page.locator(".list .main").click();
  await settled(page);
  await check(page);
  await page
    .locator(".list")
    .getByRole("button", { name: disguised("Close") })
    .click();
  await pressFor(page, "Crop", "коло");
  await page.locator(".framing .result").waitFor();
  await check(page);
  await page.keyboard.press("Escape");
  await field(page, "Fill up with").check();
  await see(page, "No font has the letter");
  await check(page);
  await pressFor(page, "Remove", "я\u0378");
  await field(page, "Add a sheet with the rules").check();
  await enter(page, "Title on the backs", "клас");
  await enter(page, "Gap between symbols", "-");
  await enter(page, "Width in mm", "300");
  await see(page, "does not fit inside the margins");
  await check(page);
  await field(page, "Size of paper").selectOption("own");
  await enter(page, "Width in mm", "60");
  await pressFor(page, "Pair", "кіт");
  await settled(page);
  await check(page);
  await press(page, "Cancel");
  await checkDialog(page, "Card 1");
  await checkAfter(page, "Sheets", "Print at 100%, on card");
  await checkAfter(page, "Download just these", "Type the numbers");
  await checkAfter(page, "Download PDF", "Downloaded");
  await enter(page, "Gap between symbols", "1");
  await checkAfter(page, "Undo", "Undone");
  await checkAfter(page, "Copy", "This is the copy");
  await press(page, "My decks");
  await page
    .locator("dialog")
    .getByRole("button", { name: disguised("Delete") })
    .last()
    .click();
  await see(page, "Deleted decks");
  await check(page);
  await page.keyboard.press("Escape");
  await press(page, "Built-in symbols");
  await page.locator(".picker button").first().waitFor();
  await check(page);
});
