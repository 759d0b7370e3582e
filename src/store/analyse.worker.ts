import { messageOf } from '../support/errors.ts';
import { analyseLog, type AnalysedLog } from './analyse-log.ts';

/** A failure comes back as its message, so that one bad file costs only itself. */
export default function analyseOrExplain(path: string): Promise<AnalysedLog | string> {
  return analyseLog(path).catch(messageOf);
}
