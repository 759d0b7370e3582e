import { pino, type Logger } from 'pino';
import { plain } from './output.ts';

/** pino's JSON lines on standard error, or just the messages when a person is watching. */
export function openLog(): Logger {
  const write = (line: string): void => {
    const { level, msg } = JSON.parse(line) as { level: string; msg: string };
    process.stderr.write(process.stderr.isTTY ? `${level}: ${plain(msg)}\n` : line);
  };
  const formatters = { level: (level: string) => ({ level }) };
  return pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime, formatters }, { write });
}
