import { DIST, RUN } from "../../tools/rig/process.ts";

export async function run(program, args, options = {}) {
  const { code, stdout, stderr } = await new Deno.Command(program, { args, ...options }).output();
  return {
    code,
    stdout: new TextDecoder().decode(stdout),
    stderr: new TextDecoder().decode(stderr),
  };
}

/** Runs dist/server.js to its end. */
export function command(args, env = {}) {
  return run(Deno.execPath(), [...RUN, DIST, ...args], { env });
}
