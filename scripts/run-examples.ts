// Runs every example against the built package, except those that the tests run.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";

/** `test/local-panel.test.ts` runs the demo, which imports the router. */
const RUN_BY_TESTS = /\.test\.ts$|^(demo|router)\.ts$/;

const programs = readdirSync("examples").filter(
  (name) => name.endsWith(".ts") && !RUN_BY_TESTS.test(name),
);
for (const name of [...programs, "studio/graph.ts"]) {
  console.log(`\n— examples/${name}`);
  execFileSync(process.execPath, [`examples/${name}`], { stdio: "inherit", timeout: 300_000 });
}
