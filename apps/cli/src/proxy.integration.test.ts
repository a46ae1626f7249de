import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { loopback, stating } from "../../../packages/agents/test/loopback.ts";
import { scratch, spawnCli } from "../test/cli.ts";

async function modelAt(host) {
  const server = await loopback((call) => stating({ yes: 1 }, call), 0, host);
  onTestFinished(server.close);
  return new URL(server.url).host;
}

/** Tunnels to `open`, and refuses any other host. */
async function proxyTo(open) {
  const asked = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    asked.push(url);
    socket.on("error", () => {});
    if (url !== open) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const [host, port] = url.split(":");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, host).on("error", () => {})).pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  return { asked, address: `127.0.0.1:${proxy.address().port}` };
}

test("the command honours the proxy variables", async ({ skip }) => {
  skip(process.platform !== "linux", "Only Linux has more than one loopback address.");
  const [here, far, secure, exempt] = await Promise.all(
    [1, 2, 3, 4].map((n) => modelAt(`127.0.0.${n}`)),
  );
  const [plain, tls] = [await proxyTo(far), await proxyTo(null)];
  const members = {
    here: { model: "ollama:a", baseUrl: `http://${here}` },
    far: { model: "google:b", baseUrl: `http://${far}` },
    exempt: { model: "openai:c", baseUrl: `http://${exempt}` },
    secure: { model: "openai:d", baseUrl: `https://${secure}` },
  };
  const config = scratch()("panel.json", JSON.stringify({ members, maxAttempts: 1 }));
  const env = {
    ...{ http_proxy: "", https_proxy: "", no_proxy: "" },
    ...{ HTTP_PROXY: plain.address, HTTPS_PROXY: `http://${tls.address}`, NO_PROXY: "127.0.0.4" },
  };
  const args = ["ask", "Well?", "-c", "yes", "-c", "no", "--config", config, "--json"];
  const reports = JSON.parse((await spawnCli(args, { env }).outcome).stdout).members;

  expect([plain.asked, tls.asked]).toEqual([[far], [secure]]);
  expect(reports.map(({ status }) => status)).toEqual(["ok", "ok", "ok", "failed"]);
  expect(reports[3].error.message).toMatch(/Proxy response \(403\)[^.]*$/);
});
