import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Larger recordings and reference values live beside the checkout. Tests that need them skip without them. */
export const shared = (path: string) => resolve('../shared', path);

export const hasShared = existsSync(shared('matches'));
