import { downloadFailed, LocalModelError, modelNotFound, reasonOf } from "../errors.ts";
import { isDigest } from "./digest.ts";
import { RateLimited, withinRateLimit } from "./rate-limit.ts";
import { hubToken, isOn } from "./token.ts";

const MAX_REDIRECTS = 10;
const DEFAULT_TIMEOUT_SECONDS = 30;

export type RemoteFile = NonNullable<Awaited<ReturnType<typeof describeFile>>>;

/** How long the hub may stay silent. */
export function timeoutMs(): number {
  const seconds = Number(process.env.HF_HUB_DOWNLOAD_TIMEOUT);
  return Math.ceil(1000 * (seconds > 0 && seconds < 1e6 ? seconds : DEFAULT_TIMEOUT_SECONDS));
}

export function cannotDownload(repo: string, problem: string, cause?: unknown): LocalModelError {
  return downloadFailed(`Could not download ${repo}: ${problem}.`, cause);
}

/** What the hub says of a file, or undefined if it has no such file. */
export async function describeFile(
  { repo, revision }: { repo: string; revision: string },
  name: string,
  signal: AbortSignal,
) {
  if (isOn("HF_HUB_OFFLINE")) {
    throw cannotDownload(repo, "it is not cached, and HF_HUB_OFFLINE is set. Unset it for one run");
  }
  const url = new URL(`${repo}/resolve/${encodeURIComponent(revision)}/${name}`, endpoint());
  const head = () =>
    request(url, {
      method: "HEAD",
      signal: AbortSignal.any([signal, AbortSignal.timeout(timeoutMs())]),
    });
  const { response, hubHeaders } = await withinRateLimit(head, signal).catch((error) => {
    signal.throwIfAborted();
    if (error instanceof LocalModelError) throw error;
    const fix = "A model's first use needs the network: check the connection, or HF_ENDPOINT";
    const problem = `${url.origin} is out of reach (${reasonOf(error)})`;
    throw cannotDownload(repo, `${problem}. ${fix}${proxyAdvice()}`, error);
  });

  if (response.status === 404) return undefined;
  if (response.status === 401 || response.status === 403) {
    const fix = await accessAdvice(repo, hubHeaders.get("x-error-code") === "GatedRepo");
    const message = `${url.origin} refused ${repo} (HTTP ${response.status}). ${fix}.`;
    throw modelNotFound(message);
  }
  if (!response.ok) {
    throw cannotDownload(repo, `${url.origin} answered HTTP ${response.status}. Try again later`);
  }
  // A storage server's own ETag may look like a SHA-256 without being one, so only the hub's counts.
  const etag = hubHeaders.get("x-linked-etag") ?? hubHeaders.get("etag");
  const size = hubHeaders.get("x-linked-size") ?? response.headers.get("content-length");
  const commit = hubHeaders.get("x-repo-commit") ?? "";
  return {
    repo,
    name,
    url,
    /** The commit that the revision stood for. */
    commit: isDigest(commit) ? commit : undefined,
    size: Number(size) > 0 ? Number(size) : undefined,
    /** Changes with the contents. On the hub itself it is their digest. */
    etag: etag?.replace(/^W\/|"/g, ""),
  };
}

async function accessAdvice(repo: string, isGated: boolean): Promise<string> {
  const token = await hubToken();
  if (isGated) {
    const account = token
      ? `with the account of the token in ${token.origin}, and let that token read gated models`
      : "then set HF_TOKEN to a token of that account";
    return `The model is gated: request access at ${new URL(repo, endpoint())}, ${account}`;
  }
  return token
    ? `Check the name, and that the token in ${token.origin} is valid and may read it`
    : "Check the name; for a private model, set HF_TOKEN to a token that may read it";
}

/** A sentence to add to a network error. The proxy's address may hold a password, so it is not shown. */
export function proxyAdvice(): string {
  if (!process.env.HTTPS_PROXY && !process.env.https_proxy) return "";
  return (
    ". HTTPS_PROXY is set, so check the proxy too. The credalgraph command uses it, but your own " +
    "program does only with NODE_USE_ENV_PROXY=1 (Node.js 22.21 or 24), or after undici's " +
    "setGlobalDispatcher(new EnvHttpProxyAgent())"
  );
}

/** Follows redirects by hand, so that the token goes to the hub's own origin and nowhere else. */
export async function request(
  start: URL,
  { headers, ...init }: { method?: string; headers?: Record<string, string>; signal: AbortSignal },
): Promise<{ response: Response; hubHeaders: Headers }> {
  const hubHeaders = new Headers();
  const token = await hubToken();
  const credentials = token && { authorization: `Bearer ${token.value}` };
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const atHub = url.origin === start.origin;
    const response = await fetch(url, {
      ...init,
      redirect: "manual",
      headers: { ...headers, "accept-encoding": "identity", ...(atHub && credentials) },
    });
    if (response.status === 429) {
      await response.body?.cancel();
      throw new RateLimited(url.origin, response.headers);
    }
    if (atHub) for (const [name, value] of response.headers) hubHeaders.set(name, value);
    const location = response.headers.get("location");
    if (!location || response.status < 300 || response.status >= 400)
      return { response, hubHeaders };
    await response.body?.cancel();
    url = new URL(location, url);
  }
  throw new Error("too many redirects");
}

function endpoint(): URL {
  const address = `${(process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "")}/`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw downloadFailed(
    "HF_ENDPOINT must be an http or https address without a password, such as https://huggingface.co.",
  );
}
