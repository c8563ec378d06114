import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { apply, untagged } from "../../server/page/model/apply.js";
import { home, root, stopAll } from "../scripts/harness.js";

after(stopAll);

test("the page's view equals the server's after every event of simulated matches in every mode", async () => {
  const env = { ...process.env, WORDRACE_EVENTS: join(home, "events"), WORDRACE_PAGE_TRACE: join(home, "trace") };
  for (const step of ["write_events", "write_trace"]) {
    execFileSync("cargo", `test --quiet --workspace --lib ${step} -- --ignored`.split(" "), { cwd: root, env });
  }
  const seen = new Set();
  let view = null;
  for await (const line of createInterface({ input: createReadStream(env.WORDRACE_PAGE_TRACE) })) {
    const [sent, expected] = JSON.parse(line);
    const message = untagged(sent);
    view = apply(view, message);
    assert.deepEqual(view, expected);
    seen.add(message[0]).add(view.room.rules.mode);
  }
  const wanted = "Race Class Wheel Setters Lesson Played RoundEnded Summary Rank Hint FreeLetter ReadyAt Award Teams Own Exercise Stage";
  assert.deepEqual(wanted.split(" ").filter((name) => !seen.has(name)), []);
});
