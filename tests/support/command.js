import { DIST, RUN } from "../../tools/rig/process.ts";

export async function run(program, args, options = {}) {
  const { code, stdout, stderr } = await new Deno.Command(program, { args, ...options }).output();
  return {
    code,
    stdout: new TextDecoder().decode(stdout),
    stderr: new TextDecoder().decode(stderr),
  };
}

/** Runs dist/server.js to its end. Lines of progress are left out, as only a slow run has them. */
export async function command(args, env = {}) {
  const result = await run(Deno.execPath(), [...RUN, DIST, ...args], { env });
  return { ...result, stderr: result.stderr.replace(/^.*…\n/gm, "") };
}
