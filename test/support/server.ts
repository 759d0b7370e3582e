import { findServer } from '../../src/launch/find-server.ts';

function serverIsThere() {
  try {
    return Boolean(findServer());
  } catch {
    return false;
  }
}

/** Tests on the real rcssserver skip without it. */
export const hasServer = serverIsThere();

/** The path of helios-base's start script. */
export const heliosBase = process.env.HELIOS_BASE;
