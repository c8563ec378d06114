// The page's speech, through Chromium and Speech Dispatcher to eSpeak NG, whose sound goes to a file.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { atTheEnd, environment, home, press, reader, startBrowser, startServer, stopAll, visit } from "../scripts/harness.js";

const [socket, recording] = [join(home, "speech"), join(home, "sound.raw")];
const SAMPLES_A_SECOND = 22_050;
let browser;

before(async () => {
  writeFileSync(recording, "");
  writeFileSync(join(home, ".asoundrc"), `pcm.recorder { type file; slave.pcm null; file "${recording}"; format raw }`);
  writeFileSync(join(home, "speechd.conf"), [
    'AudioOutputMethod "alsa"',
    'AudioALSADevice "recorder"',
    'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"',
  ].join("\n"));
  const args = ["--run-single", "--config-dir", home, "--log-dir", home, "--socket-path", socket, "--pid-file", join(home, "speech.pid"), "--timeout", "120"];
  const dispatcher = spawn("speech-dispatcher", args, { env: { ...environment, XDG_RUNTIME_DIR: home }, stdio: ["ignore", "ignore", "pipe"] });
  atTheEnd(() => dispatcher.kill());
  await reader(dispatcher.stderr)(/OK VOICE LIST SENT/);
  browser = await startBrowser(socket);
});
after(stopAll);

/** Presses the button, and waits until the word has been said. `seconds` counts only what is not silence. */
async function listen(page, button) {
  const [before, count] = [readFileSync(recording).length, await page.evaluate(() => window.ended.length)];
  await press(page, button);
  const voice = await (await page.waitForFunction((index) => window.ended[index], count)).jsonValue();
  const samples = new Int16Array(new Uint8Array(readFileSync(recording).subarray(before)).buffer);
  return { voice, seconds: samples.filter((sample) => Math.abs(sample) > 200).length / SAMPLES_A_SECOND };
}

const LISTS = [["English\ncouldn't", "en-GB"], ["Français\nla bicyclette", "fr-FR"], ["Deutsch\ndas Fahrrad", "de"], ["שלום", "he"], ["감사합니다", "ko"]];

for (const [list, voice] of LISTS) {
  test(`a real voice for ${voice} says the word, and takes longer over it when asked`, async () => {
    const { url } = await startServer("");
    const page = await visit(browser, url, "Ann", { buttons: ["Host a game", "A lesson"], locale: "en-GB" });
    await page.evaluate(() => {
      const speak = speechSynthesis.speak.bind(speechSynthesis);
      window.ended = [];
      speechSynthesis.speak = (utterance) => (utterance.addEventListener("end", () => window.ended.push(utterance.voice.lang)), speak(utterance));
    });
    await page.getByLabel("Or paste").fill(list);
    for (const button of ["Read the list", "Use this word", "Try the lesson yourself"]) await press(page, button);
    await page.waitForFunction(() => window.ended.length > 0);

    const [usual, slow] = [await listen(page, "Hear it"), await listen(page, "Slower")];
    assert.deepEqual([usual.voice, slow.voice], [voice, voice]);
    assert.ok(usual.seconds > 0.1 && slow.seconds > usual.seconds * 1.15, `${usual.seconds} s, then ${slow.seconds} s`);
    await page.context().close();
  });
}
