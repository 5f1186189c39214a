// Two hosts behind nginx with TLS, set up as the manual says.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout } from "node:timers/promises";
import { freePorts } from "./hosts.js";
import { isOver, joinRoom, openRoom, press, see, tap, withDevices } from "./rooms.js";

const NAME = "games.school.test";

async function startNginx(t, folder, [port, first, second]) {
  const certificate =
    `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${NAME} ` + "-keyout key.pem -out certificate.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const site = readFileSync("docs/hosting.md", "utf8")
    .match(/```nginx\n(.*?)```/s)[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace(":5801", `:${first}`)
    .replace(":5802", `:${second}`)
    .replace("games.school.example", NAME)
    .replaceAll("/etc/ssl/parlour", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const config =
    "daemon off; master_process off; pid nginx.pid; events {} " +
    `http { access_log off; ${scratch.join(" ")}\n${site} }`;
  writeFileSync(`${folder}/nginx.conf`, config);
  const options = ["-p", folder, "-c", "nginx.conf", "-e", "errors.log"];
  execFileSync("nginx", ["-t", "-q", ...options]);
  const nginx = spawn("nginx", options, { stdio: "ignore" });
  t.after(() => nginx.kill());
  for (let count = 0; count < 100; count++) {
    const socket = connect(port, "127.0.0.1");
    if (await once(socket, "connect").catch(() => false)) return socket.destroy();
    await setTimeout(100);
  }
  assert.fail("nginx does not listen");
}

withDevices("rooms are shared out over two hosts, and wait for one that is down", async (given) => {
  const { t, folder, device, start } = given;
  const [port, ...hostPorts] = await freePorts(3);
  const address = `https://${NAME}:${port}/`;
  const restarts = await Promise.all(
    hostPorts.map((own, host) =>
      start(`host --listen 127.0.0.1:${own} --origin ${address}`, `${folder}/${host}`),
    ),
  );
  await startNginx(t, folder, [port, ...hostPorts]);

  const [opener, codes] = [await device(), []];
  const hostOf = (code) =>
    [0, 1].findIndex((host) => existsSync(`${folder}/${host}/hosted-rooms/${code}.deck`));
  while (!codes[0] || !codes[1]) {
    await opener.goto(`${address}#/together?game=dobble`);
    await opener.getByLabel("Deck").selectOption("4");
    const code = await openRoom(opener, "Olga");
    codes[hostOf(code)] = code;
  }

  for (const [host, code] of codes.entries()) {
    await opener.goto(`${address}#/room?code=${code}`);
    await opener.locator(`.room-address[href="${address}#/room?code=${code}"]`).waitFor();
    const ben = await joinRoom(await device(), address, code, "Ben");
    await press(opener, "Start");
    await tap(ben);
    await restarts[host](async () => {
      await see(ben, "No connection");
      await ben.reload();
      await see(ben, "is not answering");
    });
    while (!(await isOver(ben))) await tap(ben);
    await see(opener, "Ben wins!");
  }
});
