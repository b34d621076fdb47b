/** Runs commands as a user would: outside the checkout, with none of its tools. */
import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { writeInto } from '../../../scripts/package/write.ts';

/** PATH before npm added to it. Its `node` is the machine's own, which may be older than the one that runs the tests. */
export const machinePath = (process.env.PATH ?? '')
  .split(path.delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(path.delimiter);

export const currentNodeFirst = [path.dirname(process.execPath), machinePath].join(path.delimiter);

/** What `npm run` and Vitest set would tie a child to this checkout, or put it in a test mode. */
const inherited = Object.entries(process.env).filter(
  ([name]) =>
    !/^(npm_(package|lifecycle|config_local_prefix|command|execpath|node_execpath)|INIT_CWD|NODE_ENV|NODE_PATH|VITEST)/i.test(
      name,
    ),
);

/** Resolves to all that the command printed. If it fails, the error holds that too. */
export async function run(
  cwd: string,
  command: string,
  args: string[],
  PATH = currentNodeFirst,
): Promise<string> {
  const env = {
    ...Object.fromEntries(inherited),
    PATH,
    NO_COLOR: '1',
    NEXT_TELEMETRY_DISABLED: '1',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
  };
  try {
    const { stdout, stderr } = await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });
    return stdout + stderr;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout ?? ''}`);
  }
}

/** Starts an empty project in `folder` and installs the packages into it. */
export async function install(folder: string, packages: string[]): Promise<string> {
  writeInto(folder, 'package.json', '{ "private": true, "type": "module" }\n');
  const quiet = ['--no-audit', '--no-fund', '--no-update-notifier', '--prefer-offline'];
  return run(folder, 'npm', ['install', ...quiet, ...packages]);
}
