import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';

fc.configureGlobal({ seed: 2027 });
// Commands run by tests keep out of the user's own cache.
process.env.XDG_CACHE_HOME = join(tmpdir(), 'touchline-test-cache');
