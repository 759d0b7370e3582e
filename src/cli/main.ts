#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from './command-list.ts';
import { printError } from './output.ts';

const program = new Command('touchline')
  .description(manifest.description)
  .version(manifest.version)
  // -h is the host, as in every team's scripts.
  .helpOption('--help', 'show this help')
  .enablePositionalOptions()
  .exitOverride();

const [first, second] = process.argv.slice(2);
const wanted = first === 'help' ? second : first;

try {
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === wanted) (await load()).define(command);
  }
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else printError(error);
}
