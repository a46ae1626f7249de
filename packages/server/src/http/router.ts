// A route is described once. That description checks its requests, and is what /openapi.json shows.
import { parse as parseQuery } from "node:querystring";
import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import { notFound } from "../operations/errors.ts";
import { findPanel, type Service } from "../operations/service.ts";
import type { Env } from "./admission.ts";
import { readJson } from "./body.ts";
import { checkPart } from "./errors.ts";

const PARAMETER = /\{(\w+)\}/g;

interface Asked<Body, Query> {
  c: Context<Env>;
  /** From the path, if that has one. */
  id: string;
  /** As it was sent, since a parsed copy would lose any key named `__proto__`. */
  body: Body;
  query: Query;
  key: string | undefined;
}

interface Reply<Result> {
  description: string;
  content: { "application/json"?: { schema: z.ZodType<Result> } };
}

interface Route<Owner, Body, Query, Result> extends Pick<RouteConfig, "security"> {
  summary: string;
  body?: [description: string, schema: z.ZodType<Body>];
  /** Fills in what a caller may leave out of the body. */
  complete?(body: never): unknown;
  query?: z.ZodType<Query> & z.ZodObject;
  takesKey?: true;
  returns: Reply<Result>;
  /** What is no `Response` is sent as JSON. */
  handle(owner: Owner, asked: Asked<Body, Query>): Awaitable<NoInfer<Result> | Response>;
}

type Awaitable<T> = T | Promise<T>;

export function json<Result>(description: string, schema: z.ZodType<Result>): Reply<Result> {
  return { description, content: { "application/json": { schema } } };
}

export function text(description: string, type: string): Reply<never> {
  return { description, content: { [type]: { schema: z.string() } } };
}

const ErrorSchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .meta({ id: "Error" });

const KeySchema = z.object({
  "idempotency-key": z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe("A repeat with the same key and body gets the first response, and costs nothing."),
});

const IdSchema = z.guid();

export type Router = ReturnType<typeof createRouter>;

export function createRouter(app: OpenAPIHono<Env>, service: Service) {
  /** Gives a function that adds routes, whose handlers get what `findOwner` finds. */
  function routesOf<Owner>(findOwner: (c: Context<Env>) => Owner) {
    return <Body, Query, Result>(
      at: string,
      name: string,
      route: Route<Owner, Body, Query, Result>,
    ) => {
      const [method, path] = at.toLowerCase().split(" ") as [RouteConfig["method"], string];
      app.openAPIRegistry.registerPath({
        method,
        path,
        operationId: name,
        ...describe(path, route),
      });
      app.on(method, path.replace(PARAMETER, ":$1"), async (c) => {
        const result = await route.handle(findOwner(c), await readRequest(c, route));
        return result instanceof Response ? result : c.json(result as object);
      });
    };
  }

  const add = routesOf((c) => findPanel(service, c.req.param("name")));
  /** The route stands under `/v1` for the default panel, and under `/v1/panels/{name}` for any. */
  const onPanel: typeof add = (at, name, route) => {
    add(at, name, route);
    add(at.replace("/v1", "/v1/panels/{name}"), `${name}ByPanel`, route);
  };
  return { onPanel, onServer: routesOf(() => service) };
}

function describe(path: string, route: Route<never, unknown, unknown, unknown>) {
  const { summary, security, query, body, takesKey, returns } = route;
  const names = [...path.matchAll(PARAMETER)].map(([, name]) => name);
  const params = names.map((name) => [name, name === "id" ? IdSchema : z.string()]);
  const request = {
    params: z.object(Object.fromEntries(params)),
    query,
    headers: takesKey && KeySchema,
    body: body && { ...json(...body), required: true },
  };
  const responses = { 200: returns, default: json("An error.", ErrorSchema) };
  return { summary, security, request, responses };
}

async function readRequest<Body, Query>(
  c: Context<Env>,
  route: Route<never, Body, Query, unknown>,
) {
  const [, schema] = route.body ?? [];
  const body = schema && (await readJson(c, schema, route.complete));
  const search = () => parseQuery(new URL(c.req.url).search.slice(1));
  const query = route.query && checkPart("query", route.query, search());
  const id = c.req.param("id");
  if (id !== undefined && !IdSchema.safeParse(id).success) throw notFound("item");
  const key = route.takesKey && checkPart("header", KeySchema, c.req.header())["idempotency-key"];
  return { c, id, body, query, key } as Asked<Body, Query>;
}
