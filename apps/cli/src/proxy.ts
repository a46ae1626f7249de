import { warn } from "@credalgraph/agents/offline";

/** A proxy cannot reach a server on this machine, such as Ollama. */
const THIS_MACHINE = "localhost,127.0.0.1,[::1]";

const setting = (name: string) => process.env[name] || process.env[name.toUpperCase()];
/** Other programs take a bare `host:port` too. */
const withScheme = (url = "") => (url === "" || url.includes("://") ? url : `http://${url}`);

/** Sends every `fetch` of the process through the proxy that the environment names, if any. */
export async function useProxy(): Promise<void> {
  const httpProxy = withScheme(setting("http_proxy"));
  const httpsProxy = withScheme(setting("https_proxy"));
  const exempt = setting("no_proxy") ?? "";
  if ((!httpProxy && !httpsProxy) || exempt === "*") return;
  const { EnvHttpProxyAgent, setGlobalDispatcher } = await import("undici");
  try {
    const noProxy = `${THIS_MACHINE},${exempt}`;
    setGlobalDispatcher(new EnvHttpProxyAgent({ httpProxy, httpsProxy, noProxy }));
    // Node's own word for it, by which error messages know not to blame an ignored proxy.
    process.env.NODE_USE_ENV_PROXY = "1";
  } catch {
    // Not the value, which may hold a password.
    warn("invalid-proxy", "HTTPS_PROXY or HTTP_PROXY is not a proxy's URL, so neither is used.");
  }
}
