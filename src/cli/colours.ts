import picocolors from 'picocolors';

/** Only a terminal gets colours. Left to itself, picocolors also writes them to files and pipes wherever `CI` is set. */
export const colours = picocolors.createColors(Boolean(process.stdout.isTTY) && process.stdout.hasColors());
