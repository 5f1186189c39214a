// Playing at a distance without a server: a move as a link, and a challenge.

import assert from "node:assert/strict";
import { assertAccessible, host, onPage, press, see } from "./browser.js";
import { addWords, settled } from "./decks.js";
import { go, matchFor, named } from "./playing.js";
import { APART, PHONE, misfits } from "./touch.js";

/** The program offers links only once its user has named a site. */
async function begin(page, link) {
  await page.evaluate((site) => localStorage.setItem("parlour 1 site", site), host.address);
  await go(page, link);
}

async function sent(page, label) {
  await press(page, label);
  const link = await page.locator("dialog input").inputValue();
  assert.ok(link.startsWith(`${host.address}#/`));
  return link.split("#/")[1];
}

/** Plays a run to its end, and gives all that its cards showed, and where. */
async function run(page) {
  const shown = [];
  while (!(await page.locator(".result-card").count())) {
    await page.locator(".race:not([inert]) .card").first().waitFor();
    await page.waitForTimeout(APART);
    const symbols = page.locator(".card button");
    shown.push(await symbols.evaluateAll((all) => all.map((one) => one.firstChild.alt + one.style.left)));
    const left = await page.locator(".strip .seat").nth(1).innerText();
    const { x, y } = (await page.evaluate(matchFor, 0)).right[0];
    await page.mouse.click(x, y);
    await page.getByText(left, { exact: true }).waitFor({ state: "detached" });
  }
  return shown;
}

async function assertSameRun(page) {
  const first = await run(page);
  const time = await page.locator(".result-card .words").innerText();
  const link = await sent(page, "Challenge a friend");
  await go(page, link);
  await see(page, `The time to beat is ${time}`);
  await press(page, "Start");
  assert.deepEqual(await run(page), first);
  await see(page, new RegExp(`(beaten|to beat was) ${time}`));
  return link;
}

if (process.env.SITE) {
  onPage("the site says that it has no rooms, and what it has", "room?code=BCDFGHJK", async (page) => {
    await see(page, "This site has no server");
    await assertAccessible(page);
    await page.locator("main").getByRole("link", { name: "Tac Tix" }).click();
    await named(page, "Send my move").waitFor();
  });
}

const sendingAMove = async (page) => {
  await begin(page, "abstrac?for=two");
  await press(page, "Take 2");
  await see(page, "Player 2 to move");
  assert.deepEqual(await page.evaluate(misfits), []);
  const row = await page.locator(".deal").innerText();
  await go(page, await sent(page, "Send my move"));
  await see(page, "Player 2 to move");
  assert.equal(await page.locator(".deal").innerText(), row);
};
onPage("a move is sent as a link", "", sendingAMove, PHONE);

onPage("a challenge has the same cards, and one that is cut says so", "", async (page) => {
  await begin(page, "dobble?game=solo");
  const link = await assertSameRun(page);
  for (let cut = 1; cut <= 3; cut++) {
    await go(page, link.slice(0, -cut));
    await see(page, "This link is damaged");
  }
});

onPage("a challenge carries a deck of words", "make", async (page) => {
  await addWords(page, "sun\nmoon\nstar\ncloud\nrain\nsnow\nwind");
  await settled(page);
  await begin(page, "dobble?game=solo&deck=own");
  await go(page, (await assertSameRun(page)).slice(0, -9));
  await page.locator(".alert", { hasText: "link" }).waitFor();
});

onPage("text after a challenge does no harm", "", async (page) => {
  await go(page, "dobble?challenge=1.5.12300.4). Beat that!");
  await see(page, "The time to beat is 12.3");
});
