// The real program, and Chromium to drive its page.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const parlour = resolve(process.env.PARLOUR ?? "target/debug/parlour");
export const scratch = mkdtempSync(join(tmpdir(), "parlour-"));

const env = { ...process.env, PARLOUR_CACHE: scratch };
const server = spawn(parlour, ["serve", "--port", "0", "--no-open"], {
  env,
  stdio: ["ignore", "pipe", "ignore"],
});
process.on("exit", () => server.kill());
const address = String((await once(server.stdout, "data"))[0]).trim();
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });

after(async () => {
  await browser.close();
  server.kill();
  rmSync(scratch, { recursive: true });
});

/** A test on a fresh page, which fails on any error in the console. */
export function onPage(name, link, steps, options = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    const [page, errors] = [await context.newPage(), []];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(`${address}#/${link}`);
    await steps(page).catch(async (error) => {
      throw new Error(`${error.stack}\n${await page.getByRole("alert").innerText()}\n${errors}`);
    });
    assert.deepEqual(errors, []);
  });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const see = (page, text) => page.getByText(text).first().waitFor();

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "it scrolls sideways",
  );
}
