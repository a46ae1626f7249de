export type { PanelView } from "./http/routes/status.ts";
export type { Input } from "./operations/questions/input.ts";
export type * from "./operations/reviews/schemas.ts";
export type { ServedVerdict } from "./operations/verdicts/schemas.ts";
export { type ServerOptions, startServer, startWorker, type WorkerOptions } from "./server.ts";
