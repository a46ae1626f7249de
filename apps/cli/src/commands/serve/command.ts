import type { Command } from "commander";
import { amount, collect, count, port } from "../../flag-values.ts";
import { examples, type FlagsOf } from "../../flags.ts";
import { withWorkerFlags } from "../worker/command.ts";

export type ServeFlags = FlagsOf<typeof addServe>;

const ENVIRONMENT = `
Environment:
  DATABASE_URL         a PostgreSQL database to share with other servers and workers
  CREDALGRAPH_API_KEY  the bearer key that callers must send; needed with --host`;

export function addServe(program: Command) {
  return withWorkerFlags(program.command("serve"))
    .summary("serve verdicts, jobs and a review page over HTTP")
    .description(
      "Serve verdicts, jobs and a review page over HTTP. Without DATABASE_URL, the store is embedded in a local folder. The config may name further `panels`.",
    )
    .option("--port <n>", "the port, or 0 for any free one", port, 8787)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--allow-host <name>", "a name that callers use, such as a proxy's", collect)
    .option("--allow-instructions", "let a request replace the configured policy")
    .option("--data <folder>", "where the embedded store lives (.credalgraph)")
    .option("--keep-days <n>", "delete stored questions at this age", amount)
    .option("--max-requests <n>", "answer 503 beyond this many at once", count, 512)
    .option("--no-worker", "leave jobs to other processes")
    .addHelpText(
      ...examples(
        "serve -c refund -c replace -c reject",
        "serve --config panel.mjs --profile profile.json --audit 0.05",
      ),
    )
    .addHelpText("after", ENVIRONMENT);
}
