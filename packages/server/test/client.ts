import { expect, vi } from "vitest";

export type Client = ReturnType<typeof clientOf>;

/** With a `panel`, each `/v1` path goes to the panel of that name. */
export function clientOf(url: string, usualHeaders = {}, panel?: string) {
  async function send(method: string, path: string, body?: unknown, headers = {}) {
    const response = await fetch(
      url + (panel ? path.replace("/v1", `/v1/panels/${panel}`) : path),
      {
        method,
        headers: { "content-type": "application/json", ...usualHeaders, ...headers },
        body: body instanceof Uint8Array ? body : JSON.stringify(body),
      },
    );
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    const { status } = response;
    return { status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }
  const get = (path: string, headers = {}) => send("GET", path, undefined, headers);
  const post = (path: string, body: unknown, headers = {}) => send("POST", path, body, headers);
  const job = async (id: string) => (await get(`/v1/jobs/${id}`)).body;

  return {
    url,
    send,
    get,
    post,
    put: (path: string, body: unknown) => send("PUT", path, body),
    job,
    ask: async (question: unknown, rest = {}) =>
      (await post("/v1/verdicts", { question, ...rest })).body,
    submit: async (questions: unknown[]) => (await post("/v1/jobs", { questions })).body.id,
    rows: async (path: string) =>
      (await get(path)).text
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    finished: (id: string) =>
      eventually(async () => {
        const progress = await job(id);
        expect(progress.status).toBe("done");
        return progress;
      }),
    reached: (id: string, done: number) =>
      eventually(async () => expect((await job(id)).done).toBeGreaterThanOrEqual(done)),
  };
}

export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 120_000, interval: 100 });
}

/** The shape of an error response. */
export function failure(status: number, code: string, message: string | RegExp = /./) {
  return { status, body: { error: { code, message: expect.stringMatching(message) } } };
}

export function numbered(count: number, question: (n: number) => string) {
  return Array.from({ length: count }, (_, n) => ({ id: `q${n}`, question: question(n) }));
}
