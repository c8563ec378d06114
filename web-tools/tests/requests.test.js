// Which request an answer is for, where the server answers out of order.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answered, answeredByWelcome, awaitAnswer, isAnswerUrgent, notePick } from "../../server/page/net/requests.js";

function sendAll(...texts) {
  const outcomes = [];
  for (const text of texts) awaitAnswer({ text, isUrgent: true, done: () => outcomes.push(`done ${text}`), undo: () => outcomes.push(`undo ${text}`) });
  return outcomes;
}

test("a word that is refused while a letter awaits its beat is the one to come back", () => {
  const outcomes = sendAll("e", "cat");
  notePick(true);
  answered(true);
  notePick(false);
  answered(false);
  assert.deepEqual(outcomes, ["undo cat", "done e"]);
});

test("a probe's answer is not taken for that of a spelling that waits for the store", () => {
  const outcomes = sendAll("cat", '{"Locale":{}}');
  answered(false, true);
  answered(true, true);
  assert.deepEqual(outcomes, ['done {"Locale":{}}', "undo cat"]);
});

test("on a slow link a race's answers go in order, whatever probe follows them", () => {
  const outcomes = sendAll("e", "cat", '{"Locale":{}}');
  [false, true, false].forEach((isRefusal) => answered(isRefusal, false));
  assert.deepEqual(outcomes, ["done e", "undo cat", 'done {"Locale":{}}']);
});

test("after a welcome nothing is awaited", () => {
  const outcomes = sendAll("TakeSeat");
  answeredByWelcome();
  assert.deepEqual([outcomes, isAnswerUrgent()], [["done TakeSeat"], false]);
});
