// Every legal move of every rule can be chosen by taps.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { moveFor, rivalsOf } from "../../web/js/games/choice.js";
import { ALL_RULES } from "../../web/js/games/nim/rule-names.js";
import { program } from "./hosts.js";

const folder = mkdtempSync(join(tmpdir(), "parlour-"));
const host = await program(folder);
after(() => {
  host.close();
  rmSync(folder, { recursive: true });
});

async function legalMoves(game, settings) {
  const body = JSON.stringify({
    op: "match",
    game,
    from: { settings: { level: "two", ...settings }, seed: 1 },
  });
  const reply = await (
    await fetch(`${host.address}api`, {
      method: "POST",
      body,
      headers: { "Content-Type": "application/json" },
    })
  ).json();
  assert.ok(reply.ok || reply.message.id === "match_no_move", JSON.stringify([settings, reply]));
  return reply.ok?.legal ?? [];
}

/** The moves that no taps light, and that no button then offers. */
function outOfReach(legal) {
  const pieces = [...new Set(legal.flatMap((move) => move.pieces))];
  const [reached, seen, waiting] = [new Set(), new Set(), [{ held: [] }]];
  for (const { held, last } of waiting) {
    // A second tap on the same piece makes the move.
    for (const piece of pieces.filter((one) => one !== last)) {
      const move = moveFor(legal, held, piece);
      if (seen.has(`${move.move} ${piece}`)) continue;
      seen.add(`${move.move} ${piece}`);
      for (const offered of rivalsOf(legal, move, piece)) reached.add(offered);
      waiting.push({ held: move.handles, last: piece });
    }
  }
  return legal.filter((move) => move.kind !== "pass" && !reached.has(move)).map(({ move }) => move);
}

const OCTAL = ["0", "4"].flatMap((start) =>
  Array.from({ length: 63 }, (_, code) => `${start}.${(code + 1).toString(8).padStart(2, "0")}`),
);

test("in each heap game", async () => {
  let count = 0;
  for (const rule of [...ALL_RULES, "moore:3", "4.[7]", "0.[6]", "4!.7", "4.707", ...OCTAL]) {
    const heaps =
      { wythoff: "4 7", fibonacci: "9" }[rule] ?? (rule.startsWith("moore") ? "1 2 3 3" : "1 2 3 4 5 6 7");
    const legal = await legalMoves("nim", { rule, heaps });
    assert.deepEqual(outOfReach(legal), [], rule);
    count += legal.length;
  }
  assert.ok(count > 3000, `${count} moves`);
});

test("in each other game", async () => {
  for (const [game, settings] of [
    ["tactix", { board: "4x5" }],
    ["cram", { board: "4x5" }],
    ["chomp", { bar: "4x5" }],
    ["abstrac", {}],
  ]) {
    const legal = await legalMoves(game, settings);
    assert.deepEqual([legal.length > 2, outOfReach(legal)], [true, []], game);
  }
});
