import { expect, test } from "vitest";
import panel from "../../../test/panel.ts";
import { PROFILE, serve } from "../../../test/serve.ts";

test.for([
  [[], PROFILE.certificate],
  [["another address"], null],
])(
  "the audit shows a certificate only for members served as they were: %j",
  async ([server, certificate]) => {
    const ada = { model: "openai:gpt-6-luna", baseUrl: "http://127.0.0.1:9/v1" };
    const scope = {
      questions: [{ kind: "choice", candidates: "a hash" }],
      members: { ada: { server, tuning: [] } },
    };
    const api = await serve({
      panel: { ...panel, members: { ...panel.members, ada }, profile: { ...PROFILE, scope } },
    });
    expect((await api.get("/v1/reviews")).body.audit.certificate).toEqual(certificate);
  },
);
