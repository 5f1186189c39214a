import assert from "node:assert/strict";
import { assertAccessible, onPage, press, see } from "./browser.js";
import { followHint, go, lit, personsTurn, piecesOn, status, turn } from "./playing.js";

const match = (page, heap, place) => page.getByRole("button", { name: `Heap ${heap}, match ${place} of` });
const coin = (page, name) =>
  page.getByRole("group", { name: "The board" }).getByRole("button", { name: `${name},` });

onPage("Nim is won by following the hints, across a reload", "nim", async (page) => {
  await press(page, "Coach");
  await match(page, 1, 2).hover();
  await see(page, "That wins, with perfect play.");
  await turn(page, () => match(page, 1, 2).click());
  const left = await piecesOn(page);
  await page.reload();
  await personsTurn(page);
  assert.deepEqual(await piecesOn(page), left);
  await turn(page, () => press(page, "Undo"));
  assert.equal(await page.locator(".match").count(), 12);
  while (!(await status(page)).includes("You win!")) await followHint(page);
  await press(page, "Review the game");
  await see(page, "settled from the start");
  await assertAccessible(page);
});

onPage(
  "after a move nothing is lit, wherever the focus is",
  "nim?v=1&heaps=13&rule=take:1-3&moves=",
  async (page) => {
    await match(page, 1, 13).press("Enter");
    assert.deepEqual(await lit(page), [12]);
    await turn(page, () => page.keyboard.press("Enter"));
    assert.deepEqual(await lit(page), []);
  },
);

onPage(
  "the coach starts hidden, and fits the rule",
  "nim?v=1&heaps=13&rule=take:1-3&moves=",
  async (page) => {
    await personsTurn(page);
    assert.equal(await page.locator(".bundled").count(), 0);
    await press(page, "Coach");
    await see(page, "only full bundles of 4");
    assert.deepEqual(
      await page.locator(".bundled.odd").evaluateAll((all) => all.map(({ dataset }) => dataset.piece)),
      ["12"],
    );
    await go(page, "nim?v=1&heaps=1+1+4&misere=on&moves=");
    await press(page, "Coach");
    await see(page, "leave an odd number of single matches");
  },
);

onPage(
  "in Kayles the pins that are chosen fall, and huge heaps are typed",
  "nim?v=1&level=two&heaps=7&rule=kayles&moves=",
  async (page) => {
    await match(page, 1, 5).click();
    await turn(page, () => match(page, 1, 6).click());
    assert.deepEqual(await piecesOn(page), [0, 1, 2, 3, 6]);
    await press(page, "Set up a game");
    await page.getByLabel("Heaps").fill("18446744073709551615 7");
    await turn(page, () => press(page, "Start"));
    await page.getByLabel("Your move").fill("1 2");
    await turn(page, () => page.keyboard.press("Enter"));
    await see(page, "18446744073709551613");
  },
);

onPage("a preset keeps what was chosen, and a new game asks first", "nim", async (page) => {
  await personsTurn(page);
  await press(page, "Set up a game");
  await page.getByLabel("Opponent").first().selectOption("two");
  await page.getByLabel("The last move loses").check();
  await press(page, "13 matches");
  await turn(page, () => press(page, "Start"));
  assert.match(page.url(), /heaps=13&level=two&misere=on/);
  await turn(page, () => press(page, "Take 3"));
  await press(page, "New game");
  await press(page, "Keep playing");
  assert.equal((await piecesOn(page)).length, 10);
  await press(page, "New game");
  await turn(page, () => press(page, "Start anew"));
  assert.equal((await piecesOn(page)).length, 13);
});

onPage(
  "a damaged link keeps the moves that are sound, and its error goes with the next move",
  "nim?v=1&level=two&moves=1 1,2 9,1 1",
  async (page) => {
    await see(page, "This link is damaged. Heap 2 has only 4");
    assert.equal(await page.locator(".match").count(), 11);
    await turn(page, () => match(page, 1, 1).click());
    assert.equal(await page.getByRole("alert").innerText(), "");
    await page.goto(page.url().slice(0, -2));
    await see(page, "It has been cut short or changed.");
  },
);

onPage("Tac Tix is played by drag, click and keys", "tactix?v=1&level=two&board=3x3&moves=", async (page) => {
  await turn(page, () => coin(page, "a1").dragTo(coin(page, "c1")));
  await coin(page, "a2").click();
  await turn(page, () => coin(page, "a3").click());
  await press(page, "Why?");
  await see(page, "This position is lost");
  await page.getByText("The whole reason").click();
  await see(page, "The position is lost");
  await page.mouse.move(0, 0);
  await coin(page, "b2").focus();
  await turn(page, async () => {
    for (const key of ["Enter", "ArrowRight", "Enter", "Enter"]) await page.keyboard.press(key);
  });
  await turn(page, () => coin(page, "b3").dblclick());
  await turn(page, () => coin(page, "c3").dblclick());
  await see(page, "Player 2 wins!");
});

onPage("Tac Tix is laid out on its board", "tactix", async (page) => {
  await personsTurn(page);
  await press(page, "Set up a game");
  await press(page, "Lay out the board");
  await page.getByLabel("Rows").selectOption("2");
  await press(page, "b1, coin");
  await turn(page, () => press(page, "Start"));
  assert.deepEqual(await piecesOn(page), [0, 2, 3, 4, 5]);
});

onPage("a match of Abstrac is played to its end", "abstrac?v=1&length=2&seed=1&moves=", async (page) => {
  await personsTurn(page);
  await turn(page, () => press(page, "Let the dealer start"));
  while (!/(wins|win)!|draw/.test(await status(page))) {
    await turn(page, () =>
      page
        .getByRole("button", { name: /^(Take|Next deal)/ })
        .last()
        .click(),
    );
  }
  await page.reload();
  await see(page, "Computer wins!");
  await see(page, /points? × \d+ cards/);
  assert.equal(await page.locator(".scores").getByRole("row").count(), 4);
  await press(page, "Review the game");
  await see(page, /costs \d+/);
  await see(page, "Deal 2");
  await assertAccessible(page);
});

onPage("the explorer says what its plot shows, and keeps its rule", "values", async (page) => {
  await see(page, "The first period is shaded.");
  await page.getByLabel("Rule").fill("dawson");
  await page.getByLabel("Up to heap").fill("20");
  await press(page, "Plot");
  await see(page, "That is past the end of this plot.");
  await page.reload();
  await see(page, "That is past the end of this plot.");
  assert.equal(await page.getByLabel("Rule").inputValue(), "dawson");
  const rules = await page.locator("#rules option").evaluateAll((all) => all.map(({ value }) => value));
  assert.ok(rules.includes("kayles"));
  for (const rule of rules) {
    await go(page, `values?${new URLSearchParams({ v: 1, rule, to: 20 })}`);
    await page.locator(".plot").waitFor();
  }
});

const SCREENS = {
  "": "Table games",
  nim: "Your move",
  tactix: "Your move",
  abstrac: "Your move",
  dobble: "Go!",
  learn: "How many should you leave?",
  puzzles: "Find the move",
  plane: "both pass through",
  values: "every 12 heaps",
  rule: "These are Grundy values",
  check: "Your deck",
  make: "57 cards of 8",
};
for (const [colorScheme, width] of [
  ["light", 390],
  ["dark", 1280],
]) {
  const everyScreen = async (page) => {
    for (const [screen, text] of Object.entries(SCREENS)) {
      await page.evaluate((screen) => (location.hash = `#/${screen}`), screen);
      await page.waitForFunction((screen) => !screen || document.title !== "Parlour", screen);
      await see(page, text);
      await assertAccessible(page);
    }
  };
  onPage(`every screen is accessible, ${colorScheme} at ${width} px`, "", everyScreen, {
    colorScheme,
    viewport: { width, height: 800 },
  });
}

onPage("a board past the book says so", "tactix?v=1&level=two&board=7x7&moves=", (page) =>
  see(page, "good but not proven"),
);

onPage("6x6 is proven from its first move", "tactix?v=1&level=two&board=6x6&moves=a1", async (page) => {
  await press(page, "Hint");
  await see(page, "That wins.");
  assert.equal(await page.getByText("not proven").count(), 0);
});

/** Links of format 1, and the labels of the last pieces that each must always show. */
const LINKS = {
  "nim?v=1&level=two&heaps=9+4&rule=kayles&misere=on&seed=1&moves=1+2+3%2B4,2+1":
    "Heap 3, match 4 of 4; Heap 2, match 1 of 3; Heap 2, match 2 of 3; Heap 2, match 3 of 3",
  "tactix?v=1&level=two&board=ooo/o.o&misere=on&seed=1&moves=a1-b1": "c1, coin; a2, coin; c2, coin",
  "abstrac?v=1&level=two&length=2&fair=on&reversal=on&past=3,3,3,3,3,3,3,3&seed=7&moves=pass,2":
    "Q of spades; K of spades; Q of hearts; 9 of clubs",
};

for (const [link, last] of Object.entries(LINKS)) {
  onPage(`a link of format 1 opens to its game of ${link.split("?")[0]}`, link, async (page) => {
    await see(page, "to move.");
    const pieces = page.locator(".board button.piece");
    const labels = await pieces.evaluateAll((all) => all.map((piece) => piece.ariaLabel).join("; "));
    assert.equal(labels.slice(-last.length), last);
    assert.equal(await page.getByRole("alert").innerText(), "");
  });
}

onPage("a link that is damaged at random still gives a game", "", async (page) => {
  const awkward = [
    "",
    "0",
    "-1",
    "1.5",
    "1e30",
    "x",
    "%",
    "%00",
    "<b>",
    ",",
    ";",
    "__proto__",
    "9".repeat(30),
  ];
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (let round = 0; round < 120; round++) {
    const [screen, query] = Object.keys(LINKS)[round % 3].split("?");
    const words = query.split(/\b/);
    words[below(words.length)] = awkward[below(awkward.length)];
    const link = `#/${screen}?${words.join("")}&round=${round}`;
    await page.evaluate((link) => (location.hash = link), link);
    // A game that is shown writes its own link.
    await page.waitForFunction(() => !location.hash.includes("round="));
    assert.match(await page.getByRole("alert").innerText(), /^$|^This link is damaged/, link);
  }
});

onPage("a game that was left by a slip is found again under its name", "nim", async (page) => {
  await turn(page, () => match(page, 1, 2).click());
  const left = await piecesOn(page);
  await page.evaluate(() => (location.hash = "#/"));
  await page.getByRole("link", { name: "Nim", exact: true }).first().click();
  await personsTurn(page);
  assert.deepEqual(await piecesOn(page), left);
});

onPage(
  "the table warns of the reversal while one player has no combination",
  "abstrac?v=1&seed=108601179&level=two&moves=3,3,3,2,3,3,3",
  (page) => see(page, "Beware of the reversal"),
);
