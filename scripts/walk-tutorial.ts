// Does what the tutorial says: saves its files, runs its commands and looks for the output it shows.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readSnippets, splitCommands } from "./markdown.ts";

function run(command: string, cwd: string, env: NodeJS.ProcessEnv): string {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    env,
    shell: true,
    encoding: "utf8",
  });
  const expected = Number(/# exits with (\d+)/.exec(command)?.[1] ?? 0);
  assert.equal(status, expected, `${command}\n${stdout}${stderr}`);
  return stdout + stderr;
}

/** An ellipsis in `shown` stands for anything. */
function checkOutput(shown: string, output: string): void {
  for (const line of shown.trim().split("\n")) {
    const parts = line.split("…").map((part) => part.trim().replace(/\W/g, "\\$&"));
    assert.match(output, new RegExp(parts.join(".*")));
  }
}

/** `app` has the packed package installed already, so the tutorial's own install is passed over. */
export function walkTutorial(app: string, env: NodeJS.ProcessEnv): void {
  // The workspace's engine saves a download of 600 MB.
  const engine = "node_modules/node-llama-cpp";
  symlinkSync(realpathSync(engine), join(app, engine));
  cpSync("examples/router", join(app, "credalgraph/examples/router"), { recursive: true });
  const folder = join(app, "tutorial");
  mkdirSync(folder);

  let output = "";
  for (const { language, code, source } of readSnippets("docs/tutorial.md")) {
    if (source) writeFileSync(join(folder, basename(source)), code);
    else if (language === "text") checkOutput(code, output);
    else if (!code.includes("npm install")) {
      output = splitCommands(code)
        .map((command) => run(command, folder, env))
        .join("");
    }
  }
  console.log("The tutorial runs as it is written.");
}
