// What a request may carry, and to whom.

const HARMLESS_HEADER = /^(accept|content-type|user-agent|anthropic-(version|beta))$/;
const MOST_REDIRECTS = 20;

/** The SDKs add whatever tokens, project ids and custom headers they find in the environment. */
export function fetchWithOnly(credentials: Record<string, string | undefined>): typeof fetch {
  return (url, init) => {
    const headers = harmless(init?.headers);
    for (const [name, key] of Object.entries(credentials)) if (key) headers.set(name, key);
    return keepingKeys(fetch)(url, { ...init, headers });
  };
}

/** Follows redirects itself, since `fetch` passes every key but `Authorization` to another origin. */
export function keepingKeys(send: typeof fetch): typeof fetch {
  return async (first, given) => {
    let [url, init] = [first, { ...given }];
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const response = await send(url, { ...init, redirect: "manual" });
      const location = response.headers.get("location");
      if (!location || ![301, 302, 303, 307, 308].includes(response.status)) return response;
      await response.body?.cancel();
      const next = new URL(location, String(url));
      if (next.origin !== new URL(String(url)).origin) init.headers = harmless(init.headers);
      if (response.status < 307) init = { ...init, method: "GET", body: null };
      url = next.href;
    }
    throw new TypeError("fetch failed", { cause: new Error("There were too many redirects.") });
  };
}

function harmless(headers: RequestInit["headers"]): Headers {
  return new Headers([...new Headers(headers)].filter(([name]) => HARMLESS_HEADER.test(name)));
}
