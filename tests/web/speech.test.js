// The page for those who cannot read or see. The voices are stand-ins, since a test's browser has none.

import assert from "node:assert/strict";
import { assertAccessible, onPage, press, see } from "./browser.js";
import { addWords, settled } from "./decks.js";
import { go, matchFor } from "./playing.js";
import { APART } from "./touch.js";

/** In the browser: French has only a voice that runs elsewhere. */
function installVoices() {
  const voices = [
    { name: "far", lang: "en-GB", localService: false },
    { name: "near", lang: "en-US", localService: true },
    { name: "nah", lang: "de-DE", localService: true },
    { name: "loin", lang: "fr-FR", localService: false },
  ];
  globalThis.spoken = [];
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const speak = ({ voice, text }) => globalThis.spoken.push(`${voice.name}: ${text}`);
  Object.defineProperty(globalThis, "speechSynthesis", {
    value: { getVoices: () => voices, cancel() {}, speak },
  });
}

const hear = (page, start) =>
  page.waitForFunction((text) => globalThis.spoken.some((one) => one.startsWith(text)), start);

async function findMatch(page) {
  await page.locator(".card.live").first().waitFor();
  await page.waitForTimeout(APART);
  const { name, right } = await page.evaluate(matchFor, 0);
  await page.mouse.click(right[0].x, right[0].y);
  return name;
}

onPage(
  "tasks are read aloud, and a match is said in its deck's language, by the device's own voices",
  "",
  async (page) => {
    await page.addInitScript(installVoices);
    await go(page, "learn?game=nim");
    await see(page, "Take 1, 2 or 3 matches.");
    assert.deepEqual(await page.evaluate(() => globalThis.spoken), []);
    await press(page, "Read aloud");
    await hear(page, "near: Take 1, 2 or 3 matches.");

    for (const language of ["de", "fr"]) {
      await go(page, "make");
      if (language === "de") await addWords(page, "Hund, Katze, Maus, Haus, Baum, Sonne, Mond");
      await page.getByLabel("Language of the words").selectOption(language);
      await settled(page);
      await go(page, "dobble?game=solo&deck=own");
      const name = await findMatch(page);
      if (language === "de") await hear(page, `nah: ${name}`);
      else await see(page, "This device has no voice of its own for French.");
    }
    assert.ok(await page.evaluate(() => globalThis.spoken.every((one) => one.startsWith("near"))));
  },
);

onPage("a screen reader is told the face that a card shows", "", async (page) => {
  const faces = await page.evaluate(async () => {
    const { ask } = await import("./js/api.js");
    const { onScreen } = await import("./js/cards.js");
    const edits = [{ edit: "set", setting: { name: "school", value: "times:5-7" } }];
    const { document } = await ask({ op: "deck", task: { do: "edit", document: null, edits } });
    const deck = onScreen(document, await ask({ op: "deck", task: { do: "overview", document } }));
    const shown = document.cards.flatMap((card) =>
      card.symbols.map((_, index) => [deck.nameOn(card, index), deck.faceOn(card, index)]),
    );
    return [...new Set(shown.filter(([name]) => name === "35").map(([, face]) => face))].sort();
  });
  assert.deepEqual(faces, ["35", "5 × 7", "7 × 5", "dots, 5 by 7"]);
});

onPage("“Why?” is one sentence and a picture, until the proof is asked for", "nim", async (page) => {
  await page.locator("button.piece").first().waitFor();
  await press(page, "Why?");
  await see(page, "the lit move wins by leaving nothing gold.");
  assert.equal(await page.locator(".gist .chosen").count(), 2);
  assert.equal(await page.getByText("One column is odd").isVisible(), false);
  await assertAccessible(page);
  await page.getByText("The whole reason").click();
  await see(page, "One column is odd");
});
