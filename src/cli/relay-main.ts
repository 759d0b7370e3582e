#!/usr/bin/env node
// The entry point of the single-file build of `pk relay`.
process.argv.splice(2, 0, 'pk', 'relay');
await import('./main.ts');
