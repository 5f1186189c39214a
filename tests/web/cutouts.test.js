// Cut-outs in the deck maker, with the real model, whose file CUTOUT_MODEL names. Without that they are skipped.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";

const MODEL = process.env.CUTOUT_MODEL;

/** A stand-in for Hugging Face, which answers nothing from the byte `breaksAt` on. */
const hub = { starts: [], breaksAt: Infinity, bytes: MODEL && readFileSync(MODEL) };
function piece(range) {
  const [first, last] = range.match(/\d+/g).map(Number);
  hub.starts.push(first);
  return first < hub.breaksAt ? hub.bytes.subarray(first, last + 1) : undefined;
}
const server = createServer(({ headers }, response) => {
  const body = piece(headers.range);
  return body ? response.writeHead(206).end(body) : response.destroy();
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close().closeAllConnections());
// The program is started by the first import below, and has to find this in its environment.
Object.assign(process.env, { HF_ENDPOINT: `http://127.0.0.1:${server.address().port}`, PARLOUR_MODEL: "" });
const { assertAccessible, downloaded, forgetFailedRequests, host, onPage, press, see } =
  await import("./browser.js");
const { addWords, pressFor, printed, reloadWhenWritten, savedDocument, settled } = await import("./decks.js");

function withModel(name, link, steps) {
  if (!MODEL) return test.skip(name);
  return onPage(name, link, (page, errors) => {
    // On a busy machine the site takes over a minute to read the model and cut a photo out.
    page.setDefaultTimeout(5 * 60_000);
    return steps(page, errors);
  });
}

/** Drops a photo of a large red ball and a small blue one on a lawn. */
const dropPhoto = (page, name) =>
  page.evaluate(async (name) => {
    const pen = new OffscreenCanvas(600, 400).getContext("2d");
    for (let at = 0; at < 60_000; at++) {
      const [x, y] = [(at % 300) * 2, Math.floor(at / 300) * 2];
      const hue = Math.hypot(x - 280, y - 200) < 120 ? 0 : Math.hypot(x - 510, y - 90) < 45 ? 230 : 110;
      pen.fillStyle = `hsl(${hue} 70% ${38 + ((at * at + 7 * y) % 11)}%)`;
      pen.fillRect(x, y, 2, 2);
    }
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await pen.canvas.convertToBlob()], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, name);

const cutOf = async (page) => (await savedDocument(page)).symbols[0].faces[0].look.cut;

/** Whether the dialog shows the red ball, the blue one and the lawn in their own colours. */
async function bright(page) {
  await page.locator('.tapping[aria-busy="false"] canvas').waitFor();
  return page.locator(".tapping canvas").evaluate((canvas) => {
    const at = (x, y) => canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data;
    return [at(0.47, 0.5), at(0.85, 0.22), at(0.1, 0.8)].map(
      ([red, green, blue]) => Math.max(red, green, blue) - Math.min(red, green, blue) > 100,
    );
  });
}

async function tapAt(page, x, y) {
  const { width, height } = await page.locator(".tapping").boundingBox();
  await page.locator(".tapping").click({ position: { x: x * width, y: y * height } });
  await page.waitForFunction(() => !document.querySelector("html[data-busy]"));
}

withModel(
  "the model is fetched when asked for, through a break, and its cut-outs are mended by taps",
  "make",
  async (page, errors) => {
    const outside = [];
    await page.context().route(/huggingface\.co/, (route) => {
      outside.push(route.request().method() + (route.request().postData() ?? ""));
      const body = piece(route.request().headers().range);
      return body
        ? route.fulfill({ status: 206, body, headers: { "Access-Control-Allow-Origin": "*" } })
        : route.abort();
    });
    await settled(page);
    await dropPhoto(page, "balls.png");
    await addWords(page, "sun, moon");
    await page.getByRole("combobox", { name: "Photos" }).selectOption("Cut out");
    await see(page, "Cut-outs need a model of 149 MiB, which is fetched once from huggingface.co");
    await see(page, "Photos print as discs until they are cut out");
    await assertAccessible(page);
    assert.deepEqual(hub.starts, []);
    assert.ok(!host.log?.some(({ name }) => name.includes("cutter")));

    hub.breaksAt = 20 << 20;
    await press(page, "Fetch the model");
    await see(page, "The model could not be fetched");
    forgetFailedRequests(errors);
    await reloadWhenWritten(page);
    Object.assign(hub, { breaksAt: Infinity, starts: [] });
    await press(page, "Go on fetching");
    await see(page, "Photos looked at for cut-outs: 1");
    assert.equal(hub.starts[0], 20 << 20);
    assert.ok(outside.every((request) => request === "GET"));
    const first = await cutOf(page);
    assert.ok(first.mask);

    await pressFor(page, "Mend the cut-out", "balls");
    assert.deepEqual(await bright(page), [true, false, false]);
    await assertAccessible(page);
    await tapAt(page, 0.85, 0.22);
    assert.deepEqual(await bright(page), [true, true, false]);
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => !document.querySelector("html[data-busy]"));
    assert.deepEqual(await bright(page), [true, false, false]);
    await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
    await press(page, "Done");
    await see(page, "Changed a cut-out");
    const mended = await cutOf(page);
    assert.deepEqual([mended.taps.map(({ adds }) => adds), mended.mask === first.mask], [[true], false]);

    await page.getByLabel("A white rim").check();
    const pdf = readFileSync(await downloaded(page, "Download PDF", "cut.pdf"));
    const images = (bytes) =>
      execFileSync("pdfimages", ["-list", "-"], { input: bytes, encoding: "utf8" }).replace(
        / +\d+ +0 .*/g,
        "",
      );
    assert.equal(images(printed(await downloaded(page, "Backup", "cut.parlour"))), images(pdf));

    hub.starts = [];
    await reloadWhenWritten(page);
    await pressFor(page, "Mend the cut-out", "balls");
    assert.deepEqual(await bright(page), [true, true, false]);
    await press(page, "Use a disc");
    await see(page, "Cropped");
    assert.deepEqual(hub.starts, []);
  },
);

withModel("the model's own file serves without a network, and no other does", "make", async (page) => {
  await settled(page);
  const files = page.locator('[data-control="add"] input[multiple]');
  await files.setInputFiles({
    name: "model.safetensors",
    mimeType: "application/octet-stream",
    buffer: Buffer.from("half"),
  });
  await see(page, "This is not the cut-out model");
  hub.starts = [];
  await files.setInputFiles(MODEL);
  await page.getByText("This is not the cut-out model").first().waitFor({ state: "detached" });
  await dropPhoto(page, "balls.png");
  await page.getByRole("combobox", { name: "Photos" }).selectOption("Cut out");
  await see(page, "Photos looked at for cut-outs: 1");
  assert.deepEqual([Boolean((await cutOf(page)).mask), hub.starts], [true, []]);
});
