import { OpenAPIHono } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import { addGauges, type Metrics } from "../operations/metrics.ts";
import type { Service } from "../operations/service.ts";
import { type Access, keyHoldersOnly, sameSiteOnly } from "./access.ts";
import { type Env, ifRoom, whileOpen } from "./admission.ts";
import { errorResponse, refusal } from "./errors.ts";
import { addOpenAiRoutes } from "./openai/routes.ts";
import { createRouter } from "./router.ts";
import { pageRoutes } from "./routes/page.ts";
import { addQuestionRoutes } from "./routes/questions.ts";
import { addReviewRoutes } from "./routes/reviews.ts";
import { addStatusRoutes } from "./routes/status.ts";

export interface AppOptions extends Access {
  /** Requests with a body that may be in flight at once. */
  maxRequests: number;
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

export function createApp(service: Service, options: AppOptions): OpenAPIHono<Env> {
  const app = new OpenAPIHono<Env>();
  app.onError((error, c) => errorResponse(c, error, service.log));
  app.notFound((c) => {
    const error = refusal("not-found", "There is no such route. /openapi.json lists them.");
    return errorResponse(c, error, service.log);
  });

  app.use(timed(service.metrics), SECURE_HEADERS, sameSiteOnly(options), whileOpen(service));
  app.use("/metrics", keyHoldersOnly(options));
  app.use("/v1/*", keyHoldersOnly(options), uncached);
  app.on(["POST", "PUT"], "/v1/*", ifRoom(service, options.maxRequests));

  const router = createRouter(app, service);
  addQuestionRoutes(router);
  addReviewRoutes(router);
  addOpenAiRoutes(router);
  addStatusRoutes(router);
  addGauges(service);
  app.route("/", pageRoutes(options.page));

  app.openAPIRegistry.registerComponent("securitySchemes", "key", {
    type: "http",
    scheme: "bearer",
  });
  return app.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: "credalgraph", version: "1" },
    security: options.apiKey ? [{ key: [] }] : [],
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
