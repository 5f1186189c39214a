// The two ways to have the page: from the program, and from a plain host of the static site.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { chromium } from "playwright-core";

export const parlour = resolve(process.env.PARLOUR ?? "target/debug/parlour");

const PATH = "/any/sub%20path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export function launch(...flags) {
  // The shell is Chromium without its windows and services, which takes half the processor time.
  const found = () => execFileSync("which", ["chromium-headless-shell"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? found(),
    args: ["--disable-gpu", ...flags],
  });
}

/** Its rooms too stay on loopback. */
export const serve = (port = 0, roomsPort = 0) =>
  `serve --no-open --port ${port} --rooms-listen 127.0.0.1:${roomsPort}`;

/** `kill` ends it as a power cut would. */
export async function program(folder, command = serve()) {
  const server = spawn(parlour, command.split(" "), {
    env: { ...process.env, PARLOUR_CACHE: folder, PARLOUR_DATA: folder },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const close = () => server.kill();
  process.on("exit", close);
  server.on("exit", () => process.off("exit", close));
  const address = String((await once(server.stdout, "data"))[0]).trim();
  const kill = () => server.kill("SIGKILL") && once(server, "exit");
  return { address, close, kill };
}

/** It compresses nothing and knows few types. `log` has each request, and `fails` cuts some off. */
export async function staticHost(folder) {
  const host = { log: [], fails: () => false, edit: (_name, body) => body };
  const server = createServer(async ({ method, url }, response) => {
    const name = url === PATH ? "index.html" : url.slice(PATH.length);
    if (host.fails(name)) return response.destroy();
    const found = url.startsWith(PATH) && (await readFile(join(folder, name)).catch(() => undefined));
    const body = found && host.edit(name, found);
    host.log.push({ method, name, bytes: body?.length ?? 0 });
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "text/plain" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}${PATH}`, close });
}

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}
