// Runs the tests that Chromium has on one host of the page: `node tests/web/run.js program`, or `site`.
// Most files pass on either host, and each is given one. With `--swapped`, those are given the other.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

/** Between them, these ask every kind of thing of the site's workers. */
const ON_THE_SITE = [
  "games",
  "library",
  "lists",
  "own-game",
  "pictures",
  "release",
  "sending",
  "translations",
];

/** Each host has code of its own for these. */
const ON_BOTH = ["cutouts"];

/** These need the program itself, or test slowly what is the same code on both hosts. */
const NEVER_ON_THE_SITE = /^(course-facts|fingers|floors|hurried|learning|reach|rooms|svg)/;

const [host, option] = process.argv.slice(2);
const isSwapped = option === "--swapped";
if (!["program", "site"].includes(host) || (option && !isSwapped)) {
  throw new Error("Give `program` or `site`, and perhaps `--swapped`.");
}

/** The host that a file runs on, if it runs. */
function hostOf(name) {
  if (ON_BOTH.includes(name.replace(".test.js", ""))) return isSwapped ? undefined : host;
  if (NEVER_ON_THE_SITE.test(name)) return isSwapped ? undefined : "program";
  return ON_THE_SITE.includes(name.replace(".test.js", "")) === isSwapped ? "program" : "site";
}

const testsIn = (folder) => readdirSync(folder).filter((name) => name.endsWith(".test.js"));
const files = testsIn("tests/web")
  .filter((name) => hostOf(name) === host)
  .map((name) => `tests/web/${name}`);
if (host === "site" && !isSwapped)
  files.push(...testsIn("tests/web/site").map((name) => `tests/web/site/${name}`));

const env = { ...process.env, SITE: host === "site" ? (process.env.SITE ?? "target/site") : undefined };
// A test waits about a third of its time, so three at once keep two cores busy.
const flags = ["--test", "--test-concurrency=3", "--test-reporter=spec"];
process.exitCode = spawnSync(process.execPath, [...flags, ...files], { env, stdio: "inherit" }).status ?? 1;
