import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { ChatOllama } from "@langchain/ollama";
import { ChatOpenAI } from "@langchain/openai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { modelFile } from "../../../local/src/store/model-file.ts";
import { isolate, temporaryFolder } from "../../../local/test/sandbox.ts";
import { tinyCheckpoint, writeFiles } from "../../../local/test/tiny-checkpoint.ts";
import { panelWith, QUESTION, SURE, serve } from "../../test/hosted.ts";
import { stating } from "../../test/loopback.ts";

const CONTEXT = 1024;
const LONG = { question: "word ".repeat(CONTEXT) };
const OVERFLOW = {
  code: "context-overflow",
  message: expect.stringContaining("OLLAMA_CONTEXT_LENGTH"),
};

/** Every way to seat a model of Ollama's. */
const MEMBERS = {
  "ollama:": (baseUrl) => ({ model: "ollama:tiny", baseUrl }),
  ChatOllama: (baseUrl) => new ChatOllama({ model: "tiny", baseUrl, numPredict: 2 }),
  "ChatOpenAI at /v1": (url) =>
    new ChatOpenAI({
      model: "tiny",
      apiKey: "k",
      maxTokens: 2,
      configuration: { baseURL: `${url}/v1` },
    }),
};

const reportOf = async (member, input) =>
  (await panelWith(member, { maxAttempts: 1 }).invoke(input)).members[0];

describe("an imitation of Ollama", () => {
  function ollama(call) {
    if (call.path === "/v1/chat/completions") {
      const choices = [{ message: { role: "assistant", content: stating(SURE, call) } }];
      return { status: 200, json: { system_fingerprint: "fp_ollama", choices } };
    }
    const { truncate = true, shift = true } = call.body;
    if (truncate || shift || call.prompt.length < 4 * CONTEXT) return stating(SURE, call);
    return { status: 400, json: { error: "the input length exceeds the context length" } };
  }

  test.each(Object.keys(MEMBERS))("is not left to shorten a prompt, through %s", async (name) => {
    const member = MEMBERS[name]((await serve(ollama)).url);
    expect(await reportOf(member, QUESTION)).toMatchObject({ status: "ok" });
    expect((await reportOf(member, LONG)).error).toEqual(OVERFLOW);
  });

  test("behind a gateway that has only /v1 still answers, with a warning", async () => {
    const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const { url } = await serve((call) =>
      call.path === "/api/chat" ? { status: 404, json: {} } : ollama(call),
    );
    const panel = panelWith(MEMBERS["ollama:"](url));
    for (const _ of [1, 2]) expect((await panel.invoke(QUESTION)).status).toBe("accept");
    expect(warning.mock.calls.map(([, { code }]) => code)).toEqual(["ollama-truncation"]);
  });
});

/** Serves a two-layer model with random weights, under the name "tiny". */
async function startOllama() {
  isolate();
  const home = temporaryFolder();
  const free = createServer().listen(0, "127.0.0.1");
  await once(free, "listening");
  const url = `http://127.0.0.1:${free.address().port}`;
  await once(free.close(), "close");
  const settings = { OLLAMA_HOST: url, OLLAMA_CONTEXT_LENGTH: `${CONTEXT}`, OLLAMA_NO_CLOUD: "1" };
  const env = { PATH: process.env.PATH, HOME: home, ...settings };
  const server = spawn("ollama", ["serve"], { env, stdio: "ignore" });
  const closed = once(server, "close");
  onTestFinished(async () => void (server.kill() && (await closed)));

  const path = writeFiles(temporaryFolder(), tinyCheckpoint());
  const weights = await modelFile({ path }, new AbortController().signal);
  const limits = "PARAMETER num_predict 2\nPARAMETER num_thread 1";
  writeFileSync(join(home, "Modelfile"), `FROM ${weights}\n${limits}\n`);
  await vi.waitFor(() => fetch(url), 30_000);
  await promisify(execFile)("ollama", ["create", "tiny"], { env, cwd: home });
  return url;
}

test("a real Ollama refuses a long prompt, and reads a short one", async ({ skip }) => {
  skip(Boolean(spawnSync("ollama", ["--help"]).error), "There is no ollama on the PATH.");
  const url = await startOllama();
  for (const memberAt of Object.values(MEMBERS)) {
    expect((await reportOf(memberAt(url), LONG)).error).toEqual(OVERFLOW);
    // Its words are noise, and are cut off after two tokens.
    expect(await reportOf(memberAt(url), QUESTION)).toMatchObject({
      error: { code: "truncated" },
      servedModel: "tiny",
      usage: { outputTokens: 2 },
    });
  }
});
