// The oldest browsers that the page runs in, and those that are older.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { onPage, scratch, see } from "./browser.js";
import { faultsInCss, faultsInScripts } from "./floors.js";

const names = (faults) => faults.map((fault) => fault.match(/: (.*) is too new/)[1]);

test("the lint finds what is too new, and nothing else", () => {
  const style = `a:has(b) { --ink: light-dark(red, blue); user-select: none; text-wrap: balance; width: 1dvh }
    b { -webkit-user-select: none; user-select: none; & i { top: 0 } }`;
  const inStyle = [":has", "light-dark()", "user-select", "text-wrap", "text-wrap: balance", "nesting"];
  assert.deepEqual([...new Set(names(faultsInCss("a.css", style)))], inStyle);
  const script = join(scratch, "sample.js");
  const uses = `AbortSignal.any([]); new URLSearchParams().size; new Map().size; [1].toSorted();
    document.body.ariaLabel = ""; Object.groupBy([], String); requestIdleCallback(() => {});`;
  writeFileSync(script, uses);
  const inScript = [
    "AbortSignal.any",
    "URLSearchParams.size",
    "Element.ariaLabel",
    "Object.groupBy",
    "requestIdleCallback",
  ];
  assert.deepEqual(names(faultsInScripts([script])), inScript);
});

onPage(
  "a browser that is too old is told so in its language",
  "",
  async (page, errors) => {
    await see(page, "Nim");
    assert.equal(await page.locator(".too-old").count(), 0);
    await page.addInitScript(() => delete Array.prototype.toSorted);
    await page.reload();
    await see(page, "Dieser Browser ist zu alt");
    assert.match(String(errors.splice(0)), /toSorted/);
  },
  { locale: "de-AT" },
);
