import { OpenAPIHono } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import { notFound } from "../operations/errors.ts";
import type { Metrics } from "../operations/metrics.ts";
import type { Service } from "../operations/service.ts";
import { type Access, keyHoldersOnly, sameSiteOnly } from "./access.ts";
import type { Admission } from "./admission.ts";
import type { Env } from "./contract.ts";
import { errorResponse, invalidInput, refusal } from "./errors.ts";
import { addOpenAiRoutes } from "./openai/routes.ts";
import { panelRoutes } from "./panel-route.ts";
import { addJobRoutes } from "./routes/jobs.ts";
import { pageRoutes } from "./routes/page.ts";
import { addPanelRoutes } from "./routes/panel.ts";
import { addReviewRoutes } from "./routes/reviews.ts";
import { addStatusRoutes } from "./routes/status.ts";
import { addVerdictRoute } from "./routes/verdicts.ts";

export interface AppParts {
  access: Access;
  admission: Admission;
  /** The folder that holds the built page. */
  page: string;
}

const SECURE_HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", "data:"],
    // Observable Plot puts a style element in each drawing.
    styleSrc: ["'self'", "'unsafe-inline'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  // With none at all, some browsers send `Origin: null` from our own page.
  referrerPolicy: "same-origin",
  // It is for whoever ends TLS to make that promise.
  strictTransportSecurity: false,
});

export function createApp(service: Service, parts: AppParts): OpenAPIHono<Env> {
  const { access, admission } = parts;
  const app = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (result.success) return;
      if (result.target === "param") throw notFound("item");
      throw invalidInput(result.target, result.error);
    },
  });
  app.onError((error, c) => errorResponse(c, error, service.log));
  app.notFound((c) => {
    const error = refusal("not-found", "There is no such route. /openapi.json lists them.");
    return errorResponse(c, error, service.log);
  });

  app.use(timed(service.metrics), SECURE_HEADERS, sameSiteOnly(access), admission.whileOpen);
  app.use("/metrics", keyHoldersOnly(access));
  app.use("/v1/*", keyHoldersOnly(access), uncached);
  app.on(["POST", "PUT"], "/v1/*", admission.ifRoom);

  const add = panelRoutes(app, service);
  addVerdictRoute(add);
  addJobRoutes(add);
  addReviewRoutes(add);
  addPanelRoutes(add, app, service);
  addOpenAiRoutes(app, service);
  addStatusRoutes(app, service);
  app.route("/", pageRoutes(parts.page));

  app.openAPIRegistry.registerComponent("securitySchemes", "key", {
    type: "http",
    scheme: "bearer",
  });
  return app.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: "credalgraph", version: "1" },
    security: access.apiKey ? [{ key: [] }] : [],
  });
}

const uncached: MiddlewareHandler = async (c, next) => {
  await next();
  c.res.headers.set("Cache-Control", "no-store");
};

function timed({ requests }: Metrics): MiddlewareHandler {
  return async (c, next) => {
    const stop = requests.startTimer();
    await next();
    // The route's pattern, since callers' paths would make labels without end.
    const route = matchedRoutes(c).find(({ path }) => !path.endsWith("*"))?.path ?? "other";
    stop({ method: c.req.method, route, status: c.res.status });
  };
}
