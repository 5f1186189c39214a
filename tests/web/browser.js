// Chromium on the page: that of the static site in the folder SITE, or else that of the real program.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, program, staticHost } from "./hosts.js";

export { assertAccessible } from "./seeing.js";

export const scratch = mkdtempSync(join(tmpdir(), "parlour-"));
export const host = await (process.env.SITE ? staticHost(process.env.SITE) : program(scratch));
const browser = await launch();

after(async () => {
  await browser.close();
  host.close();
  rmSync(scratch, { recursive: true });
});

/** A test on a fresh page, which fails on any error in the console. */
export function onPage(name, link, steps, { isNewUser = false, ...options } = {}) {
  test(name, { timeout: 15 * 60_000 }, async (t) => {
    const context = await browser.newContext({ reducedMotion: "reduce", locale: "en-GB", ...options });
    t.after(() => context.close());
    // Most tests are of a user who has asked for all the options before, and so sees the whole deck maker.
    if (!isNewUser)
      await context.addInitScript(() => location.host && localStorage.setItem("parlour 1 more", "yes"));
    context.setDefaultTimeout(Number(process.env.TIMEOUT ?? 60_000));
    const errors = [];
    context.on("console", (message) => {
      const { url } = message.location();
      // A worker learns that its request was dropped by failing to load a blob.
      const isDropped = url.startsWith("blob:") && message.text().includes("ERR_FILE_NOT_FOUND");
      if (message.type() === "error" && !isDropped) errors.push(`${message.text()} ${url}`);
    });
    context.on("weberror", (failure) => errors.push(failure.error().stack));
    context.on("dialog", (dialog) => dialog.accept());
    const page = await context.newPage();
    await page.goto(`${host.address}#/${link}`);
    await steps(page, errors).catch(async (error) => {
      const said = await page.locator(".alert, .bar, .message").allInnerTexts();
      throw new Error(`${error.stack}\n${said.join("\n")}\n${errors}`);
    });
    assert.deepEqual(errors, []);
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const see = (page, text) => page.getByText(text).first().waitFor();

/** Forgets the errors that the browser logs for requests which a test made fail. */
export const forgetFailedRequests = (errors) =>
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes("net::")));

export async function downloaded(page, label, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  await download.saveAs(join(scratch, name));
  await page.getByText("Making the file").waitFor({ state: "detached" });
  return join(scratch, name);
}
