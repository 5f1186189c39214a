// People in a room, each in a browser context of their own. They reach it under a name that is not
// loopback's, so that their page is no secure context, as on a real network.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { freePorts, launch, program, serve } from "./hosts.js";
import { matchFor, named } from "./seeing.js";
import { APART, PHONE } from "./touch.js";

const browser = await launch("--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server");
after(() => browser.close());

/** A test with a folder and devices of its own. It fails on any error but a failed connection. */
export function withDevices(name, steps) {
  test(name, { timeout: 10 * 60_000 }, async (t) => {
    const [folder, errors, pages] = [mkdtempSync(join(tmpdir(), "parlour-")), [], []];
    const device = async (options = PHONE) => {
      const usual = { reducedMotion: "reduce", locale: "en-GB", ignoreHTTPSErrors: true };
      const context = await browser.newContext({ ...usual, ...options });
      t.after(() => context.close());
      context.setDefaultTimeout(Number(process.env.TIMEOUT ?? 60_000));
      context.on("weberror", (failure) => errors.push(failure.error().stack));
      context.on("console", (message) => {
        const isOfNetwork = /WebSocket|net::|Failed to load resource/.test(message.text());
        if (message.type() === "error" && !isOfNetwork) errors.push(message.text());
      });
      pages.push(await context.newPage());
      return pages.at(-1);
    };
    /** Gives what kills the program and starts it again. */
    const start = async (command, data = folder) => {
      let running = await program(data, command);
      t.after(() => running.close());
      return async (meanwhile) => {
        await running.kill();
        await meanwhile?.();
        running = await program(data, command);
      };
    };
    await steps({ t, folder, device, start }).catch(async (error) => {
      const said = await Promise.all(pages.map((page) => page.locator("body").innerText()));
      throw new Error(
        `${error.stack}\n${said.map((text) => text.replace(/\s+/g, " ")).join("\n")}\n${errors}`,
      );
    });
    t.after(() => rmSync(folder, { recursive: true }));
    assert.deepEqual(errors, []);
  });
}

/** A test in which Olga has the program, on a laptop, and the others have phones. */
export function inOwnRoom(name, steps) {
  withDevices(name, async ({ device, start, folder }) => {
    const [port, roomsPort] = await freePorts(2);
    const restart = await start(serve(port, roomsPort));
    const [own, shared] = [`http://127.0.0.1:${port}/`, `http://classroom.test:${roomsPort}/`];
    const opener = await device({ viewport: { width: 1280, height: 720 } });
    let code;
    const open = async (query, choose) => {
      await opener.goto(`${own}#/together?${query}`);
      await choose?.();
      code = await openRoom(opener, "Olga");
      return code;
    };
    const guest = async (name, options) => joinRoom(await device(options), shared, code, name);
    await steps({ opener, open, guest, device, restart, own, shared, folder });
  });
}

export async function openRoom(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Open a room" }).click();
  await page.locator(".room-qr").waitFor();
  return page.url().split("code=")[1];
}

/** Types the code as a child would. */
export async function joinRoom(page, address, code, name) {
  await page.goto(address);
  await page.getByLabel("The room’s code").fill(` ${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase());
  await page.keyboard.press("Enter");
  await page.locator("h1", { hasText: "Room " }).waitFor();
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".members, .game, .bad:not(:empty), [role=alert]:not(:empty)").first().waitFor();
  return page;
}

export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const press = (page, name) => named(page, name).last().click();

/** Presses a button that asks whether that was meant. */
export async function confirm(page, name, within = page) {
  await named(within, name).click();
  await page.locator(".question").getByRole("button").click();
}

const piecesLeft = (page) => page.locator("[data-piece] > button").count();

/** Takes one piece, and waits until everyone is shown that. */
export async function takeOne(mover, everyone) {
  const pieces = mover.locator('[data-piece] > button[aria-disabled="false"]');
  await pieces.first().waitFor();
  const before = await piecesLeft(mover);
  if (!(await named(mover, "Take 1").count())) await pieces.last().press("Enter");
  await named(mover, "Take 1").press("Enter");
  const hasFewer = (count) => document.querySelectorAll("[data-piece] > button").length < count;
  for (const page of everyone) await page.waitForFunction(hasFewer, before);
}

const table = (page) =>
  page.evaluate(() => {
    const cards = [...document.querySelectorAll(".pile")].map((pile) => pile.dataset.card);
    return `${cards} ${document.querySelector(".strip")?.textContent}`;
  });

/** Taps the right symbol or a wrong one, if there is a match to look for. */
export async function tap(page, isRight = true) {
  await page.locator(".race").waitFor();
  await page.waitForTimeout(isRight ? APART : 800);
  const seat = await page.locator(".side").getAttribute("data-seat");
  const [match, before] = [await page.evaluate(matchFor, seat), await table(page)];
  if (!match) return undefined;
  const { x, y } = isRight ? match.right[0] : match.wrong;
  await page.mouse.click(x, y);
  if (!isRight) await page.locator(".side.waiting").waitFor();
  else while ((await table(page)) === before) await page.waitForTimeout(20);
  return match.name;
}

export const isOver = async (page) => (await page.locator(".result-card").count()) > 0;
