#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addCommands, COMMANDS } from './command-list.ts';
import { printError, write } from './output.ts';

// Over a limit on file size a write should just fail, but the lock library turns an unheard signal into death.
process.on('SIGXFSZ', () => undefined);

const program = new Command('touchline')
  .description(manifest.description)
  .version(manifest.version)
  // -h is the host, as in every team's scripts.
  .helpOption('--help', 'show this help')
  .enablePositionalOptions()
  .configureOutput({ writeOut: write })
  .exitOverride();

try {
  await addCommands(program, COMMANDS, process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) printError(error);
  else if (error.exitCode !== 0) process.exitCode = 2;
}
