import assert from "node:assert/strict";
import { assertAccessible, onPage, press, see } from "./browser.js";

const match = (page, heap, place) => page.getByRole("button", { name: `Heap ${heap}, match ${place} of` });
const coin = (page, name) =>
  page.getByRole("group", { name: "The board" }).getByRole("button", { name: `${name},` });

/** Makes a move, and waits until a person is asked again or the game is over. */
async function turn(page, move) {
  const before = page.url();
  await move();
  await page.waitForFunction(
    (before) =>
      location.href !== before && !document.querySelector(".status").textContent.includes("thinking"),
    before,
  );
}

onPage("Nim is won by following the hints, across a reload", "nim", async (page) => {
  await match(page, 1, 2).hover();
  await see(page, "Suppose you play: take 2 from heap 1. Then you win");
  await turn(page, () => match(page, 1, 2).click());
  await page.reload();
  await match(page, 1, 1)
    .or(match(page, 2, 1))
    .first()
    .waitFor();
  assert.equal(await page.locator(".match").count(), 9);
  await turn(page, () => press(page, "Undo"));
  assert.equal(await page.locator(".match").count(), 12);
  while (!(await page.locator(".status").innerText()).includes("You win!")) {
    await press(page, "Hint");
    await see(page, "That wins");
    await turn(page, () => page.locator(".match.chosen").first().dispatchEvent("click"));
  }
  await press(page, "Review the game");
  await see(page, "settled from the start");
  await assertAccessible(page);
});

onPage(
  "Kayles splits a row, and huge heaps are typed",
  "nim?v=1&level=two&heaps=5&rule=kayles",
  async (page) => {
    await match(page, 1, 2).click();
    await match(page, 1, 3).click();
    await turn(page, () => press(page, "Move"));
    await see(page, "splitting the rest into 1 and 2");
    await page.getByLabel("Heaps").fill("18446744073709551615 7");
    await turn(page, () => press(page, "Start"));
    await page.getByLabel("Your move").fill("1 2");
    await turn(page, () => page.keyboard.press("Enter"));
    await see(page, "18446744073709551613");
  },
);

onPage(
  "a damaged link keeps the moves that are sound",
  "nim?v=1&level=two&moves=1 1,2 9,1 1",
  async (page) => {
    await see(page, "This link is damaged. Heap 2 has only 4");
    assert.equal(await page.locator(".match").count(), 11);
  },
);

onPage("Tac Tix is played by drag, tap and keys", "tactix?v=1&level=two&board=3x3", async (page) => {
  await turn(page, () => coin(page, "a1").dragTo(coin(page, "c1")));
  await coin(page, "a2").click();
  await turn(page, () => coin(page, "a3").click());
  await press(page, "Why?");
  await see(page, "The position is lost");
  await coin(page, "b2").focus();
  await turn(page, async () => {
    for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  });
  await turn(page, () => coin(page, "b3").dblclick());
  await turn(page, () => coin(page, "c3").dblclick());
  await see(page, "Player 2 wins!");
});

onPage("a match of Abstrac is played to its end", "abstrac?v=1&length=2&seed=1", async (page) => {
  await turn(page, () => press(page, "Let the dealer start"));
  while (!/(wins|win)!|draw/.test(await page.locator(".status").innerText())) {
    await turn(page, () =>
      page
        .getByRole("button", { name: /^(Take|Next deal)/ })
        .last()
        .click(),
    );
  }
  await page.reload();
  await see(page, "Computer wins!");
  assert.equal(await page.getByRole("table").getByRole("row").count(), 4);
  await press(page, "Review the game");
  await see(page, /costs \d+/);
  await assertAccessible(page);
});

for (const [game, people] of [
  ["well", 2],
  ["tower", 1],
  ["gift", 1],
  ["potato", 2],
  ["catch", 1],
]) {
  onPage(`Dobble: ${game} is won by tapping the matches`, "dobble?deck=4", async (page) => {
    await page.getByLabel("Game").selectOption(game);
    await page.getByLabel("People").selectOption(String(people));
    await page.getByLabel("Their speed").selectOption("child");
    await press(page, "Play");
    await see(page, "Go!");
    await assertAccessible(page);
    while (await page.locator(".table").isVisible()) {
      const names = await page
        .locator('.middle img, [data-player="0"] .card > img')
        .evaluateAll((images) => images.map((image) => image.alt));
      const card = await page.locator('[data-player="0"] .card.live').first().elementHandle();
      const symbol = await card.$(names.map((name) => `button:has([alt="${name}"])`).join());
      // A computer may have moved in between, and then there is a new match to find.
      await symbol?.press("Enter").then(
        () => card.waitForElementState("hidden"),
        () => {},
      );
    }
    await see(page, people === 1 ? "You win!" : "Player 1 wins!");
  });
}

const SCREENS = {
  "": "Four table games",
  nim: "can win",
  tactix: "Your move",
  abstrac: "Your move",
  dobble: "Play",
  plane: "meet at symbol",
  values: "every 12 heaps",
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

onPage("a board that needs a table says how to get one", "tactix?v=1&level=two&board=6x6", async (page) => {
  await see(page, process.env.SITE ? "too much for a browser" : "which this page then uses");
});

/** Links of format 1, and the labels of the last pieces that each must always show. */
const LINKS = {
  "nim?v=1&level=two&heaps=9+4&rule=kayles&misere=on&seed=1&moves=1+2+3%2B4,2+1":
    "Heap 3, match 3 of 4; Heap 3, match 4 of 4",
  "tactix?v=1&level=two&board=ooo/o.o&misere=on&seed=1&moves=a1-b1": "c1, coin; a2, coin; c2, coin",
  "abstrac?v=1&level=two&length=2&fair=on&reversal=on&past=3,3,3,3,3,3,3,3&seed=7&moves=pass,2":
    "Q of spades; K of spades; Q of hearts; 9 of clubs",
};

for (const [link, last] of Object.entries(LINKS)) {
  onPage(`a link of format 1 opens to its game of ${link.split("?")[0]}`, link, async (page) => {
    await see(page, "to move.");
    const pieces = page.locator('.heaps, [aria-label="The board"], .card-row').locator(".piece");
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
