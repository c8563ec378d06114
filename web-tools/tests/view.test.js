import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { apply } from "../../server/page/model/apply.js";
import { home, root, stopAll } from "../scripts/harness.js";

after(stopAll);

test("the page's view equals the server's after every event of simulated matches in every mode", async () => {
  const trace = join(home, "trace");
  const command = "test --quiet --workspace --lib tests::page::write_trace -- --ignored".split(" ");
  execFileSync("cargo", command, { cwd: root, env: { ...process.env, WORDRACE_PAGE_TRACE: trace } });
  const seen = new Set();
  let game = {};
  for await (const line of createInterface({ input: createReadStream(trace) })) {
    if (line === "null") {
      game = {};
      continue;
    }
    const [message, [view, details]] = JSON.parse(line);
    apply(game, message);
    if (view) assert.deepEqual(game, { view, details });
    seen.add(message[0]).add(details.setup.mode.name);
  }
  const wanted = "race class wheel setters lesson Played RoundEnded Summary Rank Hint FreeLetter ReadyAt award teams own stage";
  assert.deepEqual(wanted.split(" ").filter((name) => !seen.has(name)), []);
});
