#!/usr/bin/env node
/** The `detent` command. It imports its optional peers only once it has work for them. */
import { help, parseOptions, UsageError } from './options.ts';
import { installPeers } from './peers.ts';

/** Names in a token file are someone else's text, and must not drive the terminal. */
function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\ufffd');
}

function explain(error: unknown): string {
  if (error instanceof UsageError) return `${error.message}\nRun "detent --help" for the options.`;
  if ((error as NodeJS.ErrnoException).code === 'ERR_MODULE_NOT_FOUND')
    return `detent finish needs its optional peers. Install them with: ${installPeers}`;
  return error instanceof Error ? error.message : String(error);
}

try {
  const options = parseOptions(process.argv.slice(2));
  if (options === 'help') console.log(help);
  else {
    const { runFinish } = await import('./command.ts');
    console.log(printable(await runFinish(options)));
  }
} catch (error) {
  console.error(printable(explain(error)));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
