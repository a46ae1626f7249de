// On the real embedding models, which are downloaded on the first run.
import { execFileSync } from "node:child_process";
import { createPanel } from "credalgraph";
import { LocalEmbeddings } from "credalgraph/local";
import { expect, test } from "vitest";
import { isolate, temporaryFolder } from "../packages/local/test/sandbox.ts";
import { tinyBert } from "../packages/local/test/tiny-bert.ts";
import { writeFiles } from "../packages/local/test/tiny-checkpoint.ts";

const timeout = 900_000;
const MINILM = "sentence-transformers/all-MiniLM-L6-v2";
const candidates = ["delivery", "payment", "password"];

test("the command routes a message by a config that names a CSV", { timeout }, () => {
  const ask = ["ask", "I'm locked out of my account.", "--config", "examples/router/router.json"];
  const output = execFileSync(process.execPath, ["dist/cli.js", ...ask], { encoding: "utf8" });
  expect(output).toContain('Accepted "login"');
});

test("the pair routes by names alone, and fails on a long message", { timeout }, async () => {
  const e5 = "local:intfloat/e5-small-v2";
  const panel = createPanel({
    members: { a: new LocalEmbeddings({ model: MINILM }), e5 },
    candidates,
  });
  const question = "I forgot my password.";
  expect((await panel.invoke({ question })).answer).toBe("password");
  expect(await panel.invoke({ question: question.repeat(60) })).toMatchObject({
    status: "unavailable",
    members: [{ error: { code: "context-overflow" } }, { status: "ok" }],
  });
  const byName = createPanel({ members: { a: `local:${MINILM}`, e5 }, candidates });
  expect(byName.settings).toEqual(panel.settings);
});

test("an embedding model of any name is known once it is loaded", async () => {
  isolate();
  const folder = writeFiles(temporaryFolder(), tinyBert());
  const panel = createPanel({ members: { a: `local:${folder}`, b: () => ({ payment: 1 }) } });
  expect((await panel.invoke({ question: "Payment", candidates })).answer).toBe("payment");
  const refused = { status: "failed", error: { code: "unsupported-input" } };
  expect((await panel.invoke({ question: "Why?" })).members[0]).toMatchObject(refused);
  expect((await panel.verify({ question: "Why?", answer: "So" })).members[0]).toMatchObject(
    refused,
  );
});
