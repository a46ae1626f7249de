// `npm run bench`: every benchmark that needs no data of yours, each in a process of its own.
import { execFileSync } from "node:child_process";

for (const name of [
  "panel",
  "mmi",
  "local",
  "runs",
  "recorded",
  "cascade",
  "server",
  "guarantee",
]) {
  const script = `${import.meta.dirname}/${name}.ts`;
  execFileSync(process.execPath, ["--expose-gc", script], { stdio: "inherit" });
}
