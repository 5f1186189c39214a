// A short run in Firefox and in WebKit: a game and a deck on the static site, and a game in a room.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, test } from "node:test";
import { staticHost } from "../hosts.js";
import { inOwnRoom, press, see, takeOne } from "../rooms.js";
import { firefox, until, webkit } from "./drivers.js";

const site = await staticHost(process.env.SITE ?? "target/site");
after(() => site.close());

const WORDS = ["sun", "moon", "star", "cloud", "rain", "snow", "wind"];

/** In the browser: marks the button that has this text, so that a selector finds it. */
function markButton(label) {
  document.querySelector("[data-marked]")?.removeAttribute("data-marked");
  const isReady = (one) => !one.disabled && one.getAttribute("aria-disabled") !== "true";
  const button = [...document.querySelectorAll("button")].find(
    (one) => one.textContent === label && isReady(one),
  );
  button?.setAttribute("data-marked", "");
  button?.scrollIntoView({ block: "center" });
  return Boolean(button);
}

/** In the browser: keeps the next PDF as an address with its data, in the place of downloading it. */
function catchDownload() {
  const addressOf = URL.createObjectURL;
  HTMLAnchorElement.prototype.click = () => {};
  URL.createObjectURL = (blob) => {
    const reader = new FileReader();
    reader.onload = () => (globalThis.caught = reader.result);
    if (blob.type === "application/pdf") reader.readAsDataURL(blob);
    return addressOf(blob);
  };
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await start()));
    after(() => browser?.close());

    const has = (selector) =>
      until(() => browser.evaluate((wanted) => document.querySelector(wanted) !== null, selector), selector);
    const shows = (text) =>
      until(() => browser.evaluate((wanted) => document.body.innerText.includes(wanted), text), text);
    async function pressButton(label) {
      await until(() => browser.evaluate(markButton, label), label);
      await browser.click("[data-marked]");
    }
    async function takeFirstHeap() {
      await has('.piece[aria-disabled="false"]');
      await browser.click(".heap:first-child .place:first-child .piece");
    }

    test("a game is played to its end and reviewed", async () => {
      await browser.open(`${site.address}#/nim?v=1&heaps=2+1&level=perfect&moves=`);
      await takeFirstHeap();
      await shows("Computer wins!");
      await pressButton("Review the game");
      await shows("The only mistake was move 1");
    });

    test("a deck goes from its words to its PDF", async () => {
      await browser.open(`${site.address}#/`);
      await has(".tiles");
      await browser.evaluate(() => localStorage.setItem("parlour 1 more", "yes"));
      await browser.click('nav a[href="#/make"]');
      await has("textarea");
      await browser.type("textarea", WORDS.join(", "));
      await pressButton("Add words");
      await shows("7 cards");
      await browser.evaluate(catchDownload);
      await pressButton("Download PDF");
      const data = await until(() => browser.evaluate(() => globalThis.caught), "the PDF");
      const input = Buffer.from(data.split(",")[1], "base64");
      const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" }).replace(
        /\s/g,
        "",
      );
      assert.deepEqual(
        WORDS.map((word) => text.split(word).length - 1),
        WORDS.map(() => 3),
      );
    });

    inOwnRoom("a game is played in a room, from an insecure origin", async ({ opener, open, shared }) => {
      const code = await open("game=nim");
      await browser.open(`${shared.replace("classroom.test", browser.insecureHost)}#/room?code=${code}`);
      await has("input[name=name]");
      assert.equal(await browser.evaluate(() => isSecureContext), false);
      await browser.type("input[name=name]", "Ben");
      await browser.click("form .main");
      await see(opener, "Ben");
      await press(opener, "Start");
      await takeOne(opener, [opener]);
      await shows("Olga: take 1");
      await takeFirstHeap();
      await see(opener, "Ben: take 3 from heap 1");
    });
  });
}
