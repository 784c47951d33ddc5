import { exec, spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A failure that the user can put right. It is printed as its message alone, with no stack. */
export class Problem extends Error {}

/** Runs a program in the project's folder, showing its output. Returns whether it succeeded. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/** Runs npm. On Windows it is a batch file, which only a shell can start. */
export function npm(args, options = {}) {
  return process.platform === "win32"
    ? run(`npm ${args.join(" ")}`, [], { shell: true, ...options })
    : run("npm", args, options);
}

/** Starts an npm script, and goes on. Its output is kept, so that it does not mix with another's. */
export const startScript = (name) =>
  new Promise((resolve) => {
    exec(`npm run --silent ${name}`, { cwd: ROOT, maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ succeeded: !error, output: stdout + stderr }),
    );
  });

export function build() {
  if (!npm(["run", "--silent", "build"])) throw new Problem("The build failed. See the errors above.");
}

/** Calls `task` when the file at `url` is the script that Node was asked to run, and not when it is imported. */
export function whenRun(url, task) {
  const script = process.argv[1] && path.resolve(process.argv[1]);
  if (!script?.endsWith(".js") || realpathSync(script) !== fileURLToPath(url)) return;
  Promise.resolve()
    .then(task)
    .catch((error) => {
      console.error(error instanceof Problem || error.code?.startsWith?.("ERR_PARSE_ARGS") ? error.message : error);
      process.exit(1);
    });
}
