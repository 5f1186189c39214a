// What the release kept in the browser, and the links that it made.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { downloaded, host, onPage, press, see } from "./browser.js";
import { printed, readSaved, savedDocument, settled } from "./decks.js";

/** Each link, and what the release showed for it. */
const LINKS = JSON.parse(readFileSync("tests/release/links.json", "utf8"));

for (const [link, shown] of Object.entries(LINKS)) {
  onPage(`the link ${link.split("?")[0]} opens to the same game`, link, async (page) => {
    await see(page, "Your move.");
    // The release also showed the editor of Tac Tix, below the game.
    const game = shown.join("\n").split("\nThe starting position")[0].split("\n");
    const pieces = page.locator(".felt [aria-label]:not(section)");
    assert.deepEqual(await pieces.evaluateAll((all) => all.map((piece) => piece.ariaLabel)), game);
    assert.equal(await page.getByRole("alert").innerText(), "");
  });
}

const keepAsFormat1 = (page, { project, pictures }) =>
  page.evaluate(
    ([project, pictures]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("parlour");
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore("work");
          store.put({ version: 1, project }, "project");
          store.put(pictures, "pictures");
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [project, pictures],
  );

for (const name of ["built-in", "pairs-filled-edited", "discs-and-a-photo-back", "repeats-left-out"]) {
  onPage(
    `the browser's deck ${name} of format 1 goes on the shelf once, and prints as its file does`,
    "",
    async (page) => {
      const file = `tests/release/decks/${name}.parlour`;
      await keepAsFormat1(page, readSaved(file));
      await page.goto(`${host.address}#/make`);
      assert.ok(readFileSync(await downloaded(page, "Download PDF", "earlier.pdf")).equals(printed(file)));
      await page.reload();
      await settled(page);
      const byHand = (await savedDocument(page)).cards.flatMap((card, index) =>
        card.by_hand ? [index + 1] : [],
      );
      assert.deepEqual(byHand, { "pairs-filled-edited": [2], "discs-and-a-photo-back": [3] }[name] ?? []);
      await press(page, "My decks");
      assert.equal(await page.locator(".shelf li").count(), 1);
    },
  );
}
