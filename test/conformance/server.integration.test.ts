import { describe } from "vitest";
import { serve } from "../../packages/server/test/serve.ts";
import { conforms } from "./table.ts";

describe("the server, directly and as a job", () =>
  conforms(async (panel, input) => {
    const api = await serve({ panel });
    const direct = (await api.post("/v1/verdicts", input)).body;
    if (direct.error) throw new Error(direct.error.message);
    const id = await api.submit([input]);
    await api.finished(id);
    const [row] = await api.rows(`/v1/jobs/${id}/run`);
    return [direct, row.verdict];
  }));
