// What only the static site promises.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterEach } from "node:test";
import { downloaded, forgetFailedRequests, host, onPage, press, see } from "../browser.js";

const usual = { fails: host.fails, edit: host.edit };
afterEach(() => Object.assign(host, usual, { log: [] }));

/** Without the service worker, whose fetching comes afterwards and holds nothing up. */
const ALONE = { serviceWorkers: "block" };

const FIRST_MOVES = {
  nim: (page) => page.locator(".match").first().click(),
  tactix: (page) => page.locator(".cells .piece").first().dblclick(),
  abstrac: (page) => press(page, "Take 1"),
  dobble: (page) => page.locator(".card.live button").first().press("Enter"),
};

for (const [game, move] of Object.entries(FIRST_MOVES)) {
  const steps = async (page) => {
    await move(page);
    await see(page, /You(:| found| called)|Computer: take/);
    const bytes = host.log.reduce((sum, request) => sum + request.bytes, 0);
    assert.ok(bytes > 100_000 && bytes < 1_500_000, `${bytes} bytes`);
  };
  onPage(`the first move of ${game} needs under 1.5 MB`, game, steps, ALONE);
}

onPage("once loaded it works offline, and it only ever fetches its own files", "", async (page) => {
  await see(page, "Ready to work offline.");
  assert.deepEqual(
    host.log.filter(({ method, bytes }) => method !== "GET" || bytes === 0),
    [],
  );
  host.fails = () => true;
  await page.goto(`${host.address}index.html#/nim`);
  await FIRST_MOVES.nim(page);
  await see(page, "Computer: take");
  await page.goto(`${host.address}#/make`);
  await page.getByLabel("Or type words").fill("sun, moon, 🐙");
  await press(page, "Add words");
  await see(page, "3 cards of 2");
  assert.match(readFileSync(await downloaded(page, "Download PDF", "offline.pdf"), "latin1"), /^%PDF/);
  const credits = page.getByRole("link", { name: "All credits." });
  assert.match(
    await credits.evaluate(async ({ href }) => (await fetch(href)).text()),
    /Bitstream Vera Fonts Copyright/,
  );
});

onPage("a new release takes the place of the old once its tabs are closed", "", async (page) => {
  await see(page, "Ready to work offline.");
  const changes = { "keeper.js": [/"id":"/, "$&new"], "words/en.json": ["Table games", "Board games"] };
  host.edit = (name, body) => (name in changes ? String(body).replace(...changes[name]) : body);
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await page.reload();
  await see(page, "Table games");
  const [worker] = page.context().serviceWorkers().slice(-1);
  await page.goto("about:blank");
  await worker.evaluate(async () => {
    while ((await caches.keys()).length > 1) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await page.goto(host.address);
  await see(page, "Board games");
});

onPage("the page's own policy stops a script that is not its own", "", async (page, errors) => {
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" })),
  );
  assert.equal(await page.title(), "Parlour");
  while (errors.length === 0) await page.waitForTimeout(20);
  assert.match(errors.pop(), /Content Security Policy/);
});

onPage(
  "an engine that could not be fetched says so, and is tried again",
  "check",
  async (page, errors) => {
    host.fails = (name) => name.includes("maker.wasm");
    await page.getByLabel("Your deck").fill("1,2\n1,3\n2,3");
    await press(page, "Check");
    await see(page, "could not be loaded");
    host.fails = () => false;
    await press(page, "Check");
    await see(page, "The deck is valid");
    forgetFailedRequests(errors);
  },
  ALONE,
);

onPage(
  "an engine that fails says so, and the next request gets a new one",
  "check",
  async (page, errors) => {
    const failing = (body) =>
      String(body).replace(/export function handle\(request\) {/, "$& throw 'out of memory';");
    host.edit = (name, body) => (name === "engines/maker.js" ? failing(body) : body);
    await page.getByLabel("Your deck").fill("1,2\n1,3\n2,3");
    await press(page, "Check");
    await see(page, "The browser could not finish that");
    host.edit = usual.edit;
    await press(page, "Check");
    await see(page, "The deck is valid");
    errors.splice(0, Infinity, ...errors.filter((error) => !error.includes("out of memory")));
  },
  ALONE,
);

onPage(
  "a search that is no longer wanted stops, and holds up no move",
  "nim?v=1&level=two&heaps=300 200 100&rule=dawson&misere=on&moves=",
  async (page) => {
    // The coach's search of this position would go on for many seconds.
    await page.getByLabel("Your move").waitFor();
    await press(page, "Coach");
    await page.getByLabel("Your move").fill("1 3");
    await page.keyboard.press("Enter");
    await see(page, "Player 2 to move");
    assert.equal(await page.getByText("Who wins here is not proven").count(), 0);
    await page.waitForTimeout(300);
    await press(page, "Coach");
    await page.waitForTimeout(100);
    const answers = page.workers().map((worker) => worker.evaluate(() => true));
    assert.ok(
      await Promise.race([Promise.all(answers), page.waitForTimeout(1500)]),
      "a worker is still at work",
    );
  },
  ALONE,
);

const languagesFetched = () => [
  ...new Set(host.log.flatMap(({ name }) => name.match(/^words\/(\w\w)\.json/)?.[1] ?? [])),
];

onPage(
  "it fetches only the language in use, and prints in it offline",
  "",
  async (page, errors) => {
    await see(page, "Geht jetzt auch ohne Internet.");
    assert.deepEqual(languagesFetched(), ["de"]);
    host.fails = () => true;
    await page.goto(`${host.address}index.html#/make`);
    await page.getByLabel("Symbole pro Karte").selectOption("3");
    await page.getByLabel("Ein Blatt mit den Regeln").check();
    const text = execFileSync("pdftotext", [await downloaded(page, "PDF herunterladen", "de.pdf"), "-"]);
    assert.match(String(text), /So wird gespielt[^]*Elefant/);
    await page.getByLabel("Sprache", { exact: true }).selectOption("en");
    await see(page, "Diese Sprache ließ sich nicht laden.");
    assert.equal(await page.getByLabel("Sprache", { exact: true }).inputValue(), "de");
    forgetFailedRequests(errors);
  },
  { locale: "de-DE" },
);

onPage(
  "the library is fetched as it is used, and a deck that was made prints offline",
  "make",
  async (page) => {
    const fetched = () => [
      ...new Set(host.log.flatMap(({ name }) => name.match(/^library\/(\w+\/.*)/)?.[1] ?? [])),
    ];
    await press(page, "3–5");
    await page.getByLabel("Find a picture for each word").check();
    await page.getByLabel("Language of the words").selectOption("fr");
    await page.getByLabel("Or type words").fill("le chien, la pomme, le banjo");
    await press(page, "Add words");
    await see(page, "3 cards of 2");
    await see(page, "Ready to work offline.");
    assert.deepEqual(fetched().sort(), ["art/1fa9.json", "names/en.txt", "names/fr.txt"]);
    host.fails = () => true;
    await page.reload();
    const text = execFileSync("pdftotext", [await downloaded(page, "Download PDF", "banjo.pdf"), "-"]);
    assert.match(String(text), /banjo/);
  },
);
