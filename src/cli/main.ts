#!/usr/bin/env node
import { run } from './run.ts';
import { EXIT } from './terminal.ts';

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A reader that has seen enough, as `head` does, is no failure.
  if (code === 'EPIPE') process.exit(EXIT.done);
  console.error(`Cannot write the output: ${message}`);
  process.exit(EXIT.failed);
});

process.exitCode = await run(process.argv.slice(2), {
  print: (text) => new Promise((written) => process.stdout.write(text, () => written())),
  complain: (line) => console.error(line),
});
