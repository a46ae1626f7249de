// Runs every example against the built package. Those that are tests run with the other tests.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";

const programs = readdirSync("examples").filter((name) => /(?<!\.test)\.ts$/.test(name));
for (const name of [...programs, "studio/graph.ts"]) {
  console.log(`\n— examples/${name}`);
  execFileSync(process.execPath, [`examples/${name}`], { stdio: "inherit", timeout: 300_000 });
}
