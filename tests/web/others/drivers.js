// Firefox and WebKit behind one small interface, since neither can be driven as Chromium is.
import { execFileSync, spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { freePorts } from "../hosts.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const found = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/** Asks again and again until the answer is truthy, and gives that. */
export async function until(ask, what, milliseconds = Number(process.env.TIMEOUT ?? 60_000)) {
  const end = Date.now() + milliseconds;
  let failure;
  while (Date.now() < end) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      failure = error;
    }
    await setTimeout(50);
  }
  throw new Error(`waited in vain for ${what}`, { cause: failure });
}

/** `insecureHost` leads to loopback, but the browser does not trust it. */
export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? found("firefox-esr"),
    extraPrefsFirefox: { "network.dns.localDomains": "classroom.test", "network.proxy.type": 0 },
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 760 });
  return {
    insecureHost: "classroom.test",
    open: (address) => page.goto(address),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    close: () => browser.close(),
  };
}

export async function webkit() {
  const [port] = await freePorts(1);
  const env = { ...process.env, GIO_USE_PROXY_RESOLVER: "dummy" };
  // In a process group of its own, so that the display and the browser end with it.
  const options = { env, detached: true, stdio: "ignore" };
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], options);
  const end = () => process.kill(-driver.pid);
  process.on("exit", end);

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await until(() => call("GET", "/status"), "WebKit's driver");
  const browserOptions = { args: ["--automation", "--geometry=1000x900"] };
  const alwaysMatch = { pageLoadStrategy: "none", "webkitgtk:browserOptions": browserOptions };
  const session = `/session/${(await call("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  const element = (value) => call("POST", `${session}/element`, { using: "css selector", value });
  const evaluate = (script, ...args) =>
    call("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  // The driver's own click presses without first pointing, which no mouse does.
  async function click(selector) {
    await evaluate((wanted) => document.querySelector(wanted).scrollIntoView({ block: "center" }), selector);
    const steps = [
      { type: "pointerMove", origin: await element(selector), x: 1, y: 1 },
      { type: "pointerMove", origin: "pointer", x: -1, y: -1 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await call("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions: steps }] });
  }
  return {
    insecureHost: "[::ffff:127.0.0.1]",
    open: (url) => call("POST", `${session}/url`, { url }),
    evaluate,
    click,
    type: async (selector, text) =>
      call("POST", `${session}/element/${(await element(selector))[ELEMENT]}/value`, { text }),
    async close() {
      await call("DELETE", session).catch(() => {});
      process.off("exit", end);
      end();
    },
  };
}
