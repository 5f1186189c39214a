// A whole class in one room, each pupil in a browser context of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { confirm, inOwnRoom, press, see } from "./rooms.js";
import { assertAccessible, named } from "./seeing.js";

const CLASS = 24;

/** The heaps on a pupil's screen, once it is their move. Without one it is the end of the game. */
async function heapsToPlay(page) {
  await page.locator('.piece[aria-disabled="false"], .result-card').first().waitFor();
  if (await page.locator(".result-card").count()) return undefined;
  return (await page.locator(".heap b").allInnerTexts()).map(Number);
}

/** Plays Nim's winning move where there is one and that is wanted, and otherwise a move that loses. */
async function move(page, heaps, wins) {
  const sum = heaps.reduce((all, size) => all ^ size);
  const moves = heaps.flatMap((size, heap) => Array.from({ length: size }, (_, left) => ({ heap, left })));
  const isWinning = ({ heap, left }) => (heaps[heap] ^ left) === sum;
  const { heap, left } = moves.find((one) => isWinning(one) === wins) ?? moves[0];
  // The status alone would not do, since the computer may answer twice in a row with the same move.
  const watched = ".game > .status, .strip, .heap b";
  const before = await page.locator(watched).allInnerTexts();
  await page.locator(".heap").nth(heap).getByRole("button").nth(left).press("Enter");
  await page.locator(".actions .main").press("Enter");
  const hasChanged = ([selector, old]) =>
    String([...document.querySelectorAll(selector)].map((one) => one.innerText)) !== old;
  await page.waitForFunction(hasChanged, [watched, String(before)]);
}

async function playOut(page) {
  for (let heaps; (heaps = await heapsToPlay(page));) await move(page, heaps, true);
}

/** Each board's two names, as the projector shows them. */
const pairsOn = (teacher) =>
  teacher
    .locator(".boards > li > button")
    .evaluateAll((all) => all.map((one) => [...one.querySelectorAll("bdi")].map((name) => name.textContent)));

const fitsScreen = (page, selector) =>
  page.locator(selector).evaluate((element) => element.getBoundingClientRect().bottom <= innerHeight);

inOwnRoom(
  "a class of 24 plays a round of Nim and a puzzle race",
  async ({ opener: teacher, open, guest, restart }) => {
    await open("game=pairs");
    const pupils = [];
    for (let number = 1; number < CLASS; number++) pupils.push(await guest(`Tablet ${number}`));
    await see(teacher, `In the room: ${CLASS}`);
    assert.deepEqual((await teacher.locator(".names li").allInnerTexts()).slice(8, 11), [
      "Tablet 9",
      "Tablet 10",
      "Tablet 11",
    ]);
    await teacher.getByLabel("Heaps").fill("1 2 4");
    await press(teacher, "Start");
    await see(teacher, "Round 1: 0 of 12 finished");
    assert.ok(await fitsScreen(teacher, ".boards"));
    assert.ok((await teacher.locator(".still").first().boundingBox()).width > 180);

    // Half the class has moved when the server is killed, and the latecomer arrives after that.
    const first = await pairsOn(teacher);
    const pageOf = (name) => pupils[Number(name.split(" ")[1]) - 1];
    for (const [name] of first.slice(0, 6)) await move(pageOf(name), [1, 2, 4], true);
    await restart();
    pupils.push(await guest(`Tablet ${CLASS}`));
    await see(teacher, "Round 1: 0 of 13 finished");
    assert.deepEqual(await pairsOn(teacher), [...first, [`Tablet ${CLASS}`, "Computer"]]);
    assert.deepEqual([first.at(-1)[1], await heapsToPlay(pageOf(first[0][1]))], ["Computer", [1, 2, 3]]);
    await Promise.all(pupils.map(playOut));
    await see(teacher, "Round 1: 13 of 13 finished");
    for (const [name] of await pairsOn(teacher)) await see(pageOf(name), "Your points: 1.");
    await see(pageOf(first[0][1]), "Your points: 0.");

    await teacher.locator(".boards > li > button").first().click();
    await see(teacher, "Best, and wins.");
    await press(teacher, "One move on");
    assert.deepEqual(await teacher.locator(".heap b").allInnerTexts(), ["1", "2", "3"]);
    await assertAccessible(teacher);
    await press(teacher, "Next round");
    await see(teacher, "Round 2: 0 of 12 finished");
    const key = (pair) => pair.toSorted().join();
    assert.deepEqual(
      (await pairsOn(teacher)).filter(
        (pair) => first.map(key).includes(key(pair)) || pair.includes("Computer"),
      ),
      [],
    );
    await assertAccessible(teacher);
    await confirm(teacher, "End the round");
    await pupils[5].locator(".notice", { hasText: "The game has been ended." }).waitFor();
    await confirm(teacher, "Another game");

    // The race has a latecomer too: a pupil who chose to watch, and is given a seat.
    await press(pupils[0], "Only watch");
    await teacher.getByLabel("Played as").selectOption("puzzles");
    await teacher.getByLabel("Number of puzzles").selectOption("3");
    await press(teacher, "Start");
    await see(teacher, `Finished: 0 of ${CLASS - 1}`);
    await teacher.getByText("In the room").click();
    await press(teacher, "Give a seat");
    const answer = async (page, isRight) => {
      await move(page, await heapsToPlay(page), isRight);
      if (isRight) return;
      await see(page, /The winning move.*That leaves/);
      await page.locator(".actions .main").press("Enter");
    };
    await Promise.all(pupils.map((page) => answer(page, true)));
    await restart();
    await Promise.all(
      pupils.map((page, index) => answer(page, index >= 5).then(() => answer(page, index !== 0))),
    );
    await see(pupils[0], "Right: 1 of 3");
    await see(pupils[9], "Right: 3 of 3");
    await see(teacher, `Finished: ${CLASS} of ${CLASS}`);
    assert.deepEqual(await teacher.locator(".missed-puzzles h3").allInnerTexts(), [
      "Puzzle 2: missed by 5 of 24",
      "Puzzle 3: missed by 1 of 24",
      "Puzzle 1: missed by 0 of 24",
    ]);
    const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Save as CSV")]);
    assert.match(readFileSync(await download.path(), "utf8"), /^3,24,1,take .*,Tablet 1\r?$/m);
    await assertAccessible(teacher);
  },
);

inOwnRoom(
  "a room changes its game and its deck, and says what will not do",
  async ({ opener, open, guest, restart }) => {
    await open("game=nim");
    const [ben, cleo] = [await guest("Ben"), await guest("Cleo")];
    await opener.getByLabel("Game").first().selectOption("potato");
    await see(ben, "Hot Potato");
    await opener.getByLabel("Deck").selectOption("own");
    await see(opener, "You have no deck of your own yet.");
    await opener.getByLabel("Deck").selectOption("4");
    await opener.getByRole("alert").getByText("needs 15 cards").waitFor();
    assert.equal(await named(opener, "Start").getAttribute("aria-disabled"), "true");
    await restart();
    await opener.getByLabel("Game").first().selectOption("well");
    await see(opener, "Start when everyone is in.");
    await press(opener, "Start");
    await ben.locator(".card.live").first().waitFor();
    assert.equal(await ben.locator(".card.live").first().locator("button").count(), 4);

    await press(cleo, "Room");
    await confirm(cleo, "Leave the room");
    for (const page of [opener, ben])
      await page.locator(".notice", { hasText: "Cleo has left the room." }).waitFor();
    await ben.context().setOffline(true);
    await press(opener, "Room");
    await confirm(opener, "Close the room");
    await see(opener, "The room has been closed.");
    await ben.context().setOffline(false);
    await see(ben, "The room may have been closed.");
  },
);
