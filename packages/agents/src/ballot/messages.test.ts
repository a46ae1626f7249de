import { deflateSync } from "node:zlib";
import { HumanMessage } from "@langchain/core/messages";
import { describe, expect, it } from "vitest";
import { panelWith, SURE, serve } from "../../test/hosted.ts";
import { stating } from "../../test/loopback.ts";
import { ALL_CLIENTS } from "../../test/other-clients.ts";
import { tokensIn } from "../calls/tokens.ts";
import { topicOf } from "./ballot.ts";
import { checkQuestion, questionParts } from "./question.ts";

const BYTES = Buffer.from("%PDF-1.4 /Type /Pages /Type /Page /Type/Page");
const DATA = BYTES.toString("base64");
const PNG = Buffer.from("\x89PNG....", "latin1");
const LINK = "https://example.com/a.pdf";
const PDF = { type: "file", mimeType: "application/pdf", metadata: { filename: "a.pdf" } };
const user = (...content) => [{ role: "user", content }];
const partsIn = (messages) => questionParts(checkQuestion(messages), "turn");
const transcript = (messages) => partsIn(messages).map((part) => part.text ?? part.type);

describe("a file", () => {
  it.for([
    { ...PDF, data: DATA },
    { ...PDF, data: new Uint8Array(BYTES) },
    { ...PDF, url: `data:application/pdf;base64,${DATA}` },
    { type: "file", file: { filename: "a.pdf", file_data: `data:application/pdf;base64,${DATA}` } },
    { type: "file", file: { filename: "a.pdf", file_data: DATA } },
    { type: "input_file", filename: "a.pdf", file_data: DATA },
    { type: "file", mediaType: "application/pdf", filename: "a.pdf", data: BYTES },
    {
      type: "file",
      mediaType: PDF.mimeType,
      filename: "a.pdf",
      data: { type: "data", data: DATA },
    },
  ])("is one question, however it is spelled: %#", (block) => {
    for (const question of [user(block), [new HumanMessage({ content: [block] })]])
      expect(partsIn(question)[1]).toEqual({ ...PDF, data: DATA });
  });

  it("of text reaches every member as text, and an image as an image", () => {
    const file = (mediaType, data) => partsIn(user({ type: "file", mediaType, data }))[1];
    expect(file("text/csv", Buffer.from("é,1")).text).toBe('File "file":\né,1');
    const image_url = { url: `data:image/png;base64,${PNG.toString("base64")}` };
    expect(file("image/png", PNG)).toEqual({ type: "image_url", image_url });
    expect(partsIn(user({ type: "image", image: PNG }))[1].image_url).toEqual(image_url);
    expect(partsIn(user({ type: "image", image: new URL(LINK) }))[1].image_url.url).toBe(LINK);
  });

  it.for([
    [{ type: "file", file: { file_id: "file-1" } }, /an id at one provider/],
    [{ ...PDF, data: "./a.pdf" }, /A path/],
    [{ type: "file", mediaType: "audio/wav", data: DATA }, /"audio\/wav" content/],
    [{ type: "file", mediaType: "text/plain", data: PNG }, /not in UTF-8/],
    [{ ...PDF, data: new Uint8Array(11 * 2 ** 20) }, /bytes of files/],
  ])("is refused where no member could read it: %#", ([block, message]) => {
    expect(() => checkQuestion(user(block))).toThrow(message);
  });

  it("is part of the question's digest", () => {
    const digest = (data) => topicOf(checkQuestion(user({ ...PDF, data })), "").digest;
    expect(digest(DATA)).not.toBe(digest(`${DATA.slice(0, -8)}AAAAAAAA`));
  });

  it("is estimated by its pages, also those in packed objects", () => {
    const packed = deflateSync("/Type/Page ".repeat(5));
    const data = Buffer.concat([BYTES, Buffer.from(" /Type/ObjStm>>stream\n"), packed, BYTES]);
    expect(tokensIn({ ...PDF, data: DATA })).toBe(4000);
    expect(tokensIn({ type: "file", file: { file_data: data.toString("base64") } })).toBe(18_000);
  });
});

const TAKE_NONE = ["ollama", "ChatOllama", "mistral"];
const FETCH = ["responses", "google", "anthropic", "sdkResponses", "sdkWrapped"];

describe.for(Object.keys(ALL_CLIENTS))("the client %s", (name) => {
  it.for([
    ["data", DATA, !TAKE_NONE.includes(name)],
    ["url", LINK, FETCH.includes(name)],
  ])("sends a file's %s, or fails before any request", async ([key, value, isSent]) => {
    const server = await serve((call) => stating(SURE, call));
    const image = { type: "image", image: PNG };
    const question = user({ type: "text", text: "Which city?" }, { ...PDF, [key]: value }, image);
    const { members } = await panelWith(ALL_CLIENTS[name](server.url)).invoke({ question });
    expect(members[0].error?.code).toBe(isSent ? undefined : "unsupported-input");
    expect(server.calls).toHaveLength(Number(isSent));
    if (!isSent) return;
    expect(server.calls[0].prompt).toContain(value);
    expect(server.calls[0].prompt).toContain(PNG.toString("base64"));
    // LangChain's own block means nothing to a provider.
    expect(JSON.stringify(server.calls[0].body)).not.toContain('"metadata":{"filename"');
  });
});

describe("a history", () => {
  const call = (id, input) => ({ type: "tool-call", toolCallId: id, toolName: "find", input });
  const result = (id, output) => ({
    type: "tool-result",
    toolCallId: id,
    toolName: "find",
    output,
  });

  it("of the AI SDK shows each call, result and error", () => {
    const file = { type: "file-data", mediaType: "application/pdf", data: DATA };
    const history = [
      { role: "assistant", content: [{ type: "reasoning", text: "Hm" }, call("1", { sku: 7 })] },
      {
        role: "tool",
        content: [
          result("1", { type: "json", value: { price: 3 } }),
          result("2", { type: "error-text", value: "Down" }),
          result("3", { type: "content", value: [file] }),
        ],
      },
    ];
    expect(transcript(history).filter((line) => !line.includes("turn"))).toEqual([
      'Tool call: {"name":"find","args":{"sku":7}}',
      '{"price":3}',
      '{"type":"error-text","value":"Down"}',
      "file",
    ]);
  });

  it("of OpenAI shows calls with any arguments, and in the old form", () => {
    const tool_calls = [
      { id: "1", type: "function", function: { name: "a", arguments: '{"cut' } },
      { id: "2", type: "custom", custom: { name: "b", input: "ls" } },
    ];
    const history = [
      { role: "assistant", tool_calls },
      { role: "assistant", content: null, function_call: { name: "c", arguments: '{"x":1}' } },
      { role: "function", name: "c", content: "done" },
    ];
    expect(transcript(history).filter((line) => !line.includes("turn"))).toEqual([
      'Tool call: {"name":"a","args":{"input":"{\\"cut"}}',
      'Tool call: {"name":"b","args":{"input":"ls"}}',
      'Tool call: {"name":"c","args":{"x":1}}',
      "done",
    ]);
  });
});
