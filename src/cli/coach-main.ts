#!/usr/bin/env node
// The entry point of the single-file build, which is the `coach` command alone.
process.argv.splice(2, 0, 'coach');
await import('./main.ts');
