// SVG pictures print as Chromium shows them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onPage, scratch } from "./browser.js";
import { parlour } from "./hosts.js";

const BOX = '<rect x="10" y="20" width="80" height="50"';
const PICTURES = {
  variables:
    `<style>:root{--a:#e22;--b:var(--c, teal)} .a{fill:var(--a);stroke:var(--b);stroke-width:8}</style>` +
    `${BOX} class="a"/>`,
  "a variable for each use":
    `<symbol id="s"><circle cx="25" cy="25" r="22" fill="var(--c, gold)"/></symbol>` +
    `<use href="#s" style="--c:blue"/><use href="#s" x="50" y="30"/>`,
  "light and dark":
    `${BOX}` +
    ` style="fill:light-dark(rgb(170, 221, 255), #123);stroke:light-dark(#000, #fff);stroke-width:5"/>`,
  "dark mode":
    `<style>rect{fill:orange} @media (prefers-color-scheme: dark){rect{fill:navy}}` +
    ` @media screen{circle{fill:green}}</style>${BOX}/><circle cx="50" cy="70" r="20"/>`,
  "wide colours":
    `${BOX} fill="#f00" style="fill:color(display-p3 0.2 0.6 0.3)"/>` +
    `<circle cx="30" cy="70" r="20" fill="oklch(70% 0.1 250 / 0.8)"/>` +
    `<circle cx="70" cy="70" r="20" fill="color-mix(in srgb, red 30%, yellow)"/>`,
  gradients:
    `<linearGradient id="g"><stop style="stop-color:hwb(120 10% 20%)"/>` +
    `<stop offset="1" stop-color="var(--none, hsl(10deg 50% 50%))"/></linearGradient>` +
    `${BOX} fill="url(#g)"/>`,
  "the cascade":
    `<style>/* a */ g > rect{fill:red !important} #b{fill:blue}` +
    ` a:hover rect{fill:black} .unused:not(b){fill:red}</style><g>${BOX} id="b" style="fill:green"/></g>` +
    `<circle cx="20" cy="80" r="12" color="purple" fill="currentcolor"/>`,
  "a fixed stroke":
    `<g transform="scale(100)">` +
    `<circle cx=".5" cy=".5" r=".4" fill="lime" stroke="black" stroke-width="24"` +
    ` vector-effect="non-scaling-stroke"/></g>`,
  "a fixed stroke, stretched and reused":
    `<defs><rect id="r" x="1" y="10" width="8" height="30" style="vector-effect:non-scaling-stroke"/>` +
    `</defs><g fill="pink" stroke="navy" stroke-width="32"><use href="#r" transform="scale(10 1)"/>` +
    `<use href="#r" transform="translate(0 45) scale(5 1)"/></g>`,
  "transforms and sizes in CSS":
    `<style>rect{transform:translateX(20px) rotate(0.05turn);width:50px} circle{r:15px}</style>` +
    `${BOX} fill="tomato"/><circle cx="20" cy="80" fill="teal"/>`,
  "a label with a stand-in":
    `${BOX} fill="gold"/><switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/>` +
    `<text y="95" font-size="20">Not SVG</text></switch>`,
  "a mask, a pattern and a shadow":
    `<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse">` +
    `<rect width="20" height="10" fill="red"/></pattern><mask id="m">` +
    `<circle cx="50" cy="45" r="35" fill="#fff"/></mask><filter id="f">` +
    `<feDropShadow dx="3" dy="3" stdDeviation="0.5"/></filter>${BOX} fill="url(#p)" mask="url(#m)"/>` +
    `<circle cx="50" cy="75" r="14" fill="cyan" filter="url(#f)"/>`,
};

/** In the browser: the mean difference of two pictures on white, each trimmed to its ink. */
async function difference(files) {
  const SIDE = 32;
  const trimmed = async ([data, type]) => {
    const image = new Image();
    image.src = URL.createObjectURL(
      new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], { type }),
    );
    await image.decode();
    const pen = new OffscreenCanvas(800, 800).getContext("2d");
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, 800, 800);
    pen.drawImage(image, 0, 0, 800, 800);
    const { data: levels } = pen.getImageData(0, 0, 800, 800);
    let [left, top, right, bottom] = [800, 800, 0, 0];
    levels.forEach((level, at) => {
      const [x, y] = [(at >> 2) % 800, Math.floor((at >> 2) / 800)];
      if (level < 220)
        [left, top, right, bottom] = [
          Math.min(left, x),
          Math.min(top, y),
          Math.max(right, x),
          Math.max(bottom, y),
        ];
    });
    const side = Math.max(right - left, bottom - top);
    const small = new OffscreenCanvas(SIDE, SIDE).getContext("2d");
    small.imageSmoothingQuality = "high";
    small.fillStyle = "#fff";
    small.fillRect(0, 0, SIDE, SIDE);
    small.drawImage(pen.canvas, left, top, side, side, 0, 0, SIDE, SIDE);
    return small.getImageData(0, 0, SIDE, SIDE).data;
  };
  const [shown, printed] = await Promise.all(files.map(trimmed));
  return shown.reduce((sum, level, at) => sum + Math.abs(level - printed[at]), 0) / shown.length;
}

onPage("SVG pictures print as the browser shows them", "", async (page) => {
  const [file, pdf] = [join(scratch, "picture.svg"), join(scratch, "back.pdf")];
  const differences = {};
  for (const [name, inside] of Object.entries(PICTURES)) {
    writeFileSync(
      file,
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="800" height="800">${inside}</svg>`,
    );
    execFileSync(
      parlour,
      ["dobble", "print", "--per-card", "2", "--paper", "card", "--back", file, "-o", pdf],
      { stdio: "pipe" },
    );
    const printed = execFileSync("pdftoppm", ["-png", "-scale-to", "800", "-f", "2", "-l", "2", pdf]);
    const files = [
      [readFileSync(file).toString("base64"), "image/svg+xml"],
      [printed.toString("base64"), "image/png"],
    ];
    differences[name] = await page.evaluate(difference, files);
  }
  assert.deepEqual(
    Object.entries(differences).filter(([, mean]) => mean > 4),
    [],
  );
});
