import { basename } from 'node:path';
import type { Side } from '../soccer/side.ts';
import { readLog, type LogSummary } from '../logs/read-log.ts';
import type { MatchEvidence } from '../scouting/evidence.ts';
import { Recorder } from '../scouting/recorder.ts';

export interface AnalysedLog extends LogSummary {
  path: string;
  evidence: Record<Side, MatchEvidence>;
}

/** Both teams' evidence from one log. */
export async function analyseLog(path: string): Promise<AnalysedLog> {
  const [left, right] = [new Recorder('l'), new Recorder('r')];
  const summary = await readLog(path, (observation) => {
    left.observe(observation);
    right.observe(observation);
  });
  left.finish();
  right.finish();
  return {
    ...summary,
    path,
    evidence: { l: left.evidence(basename(path)), r: right.evidence(basename(path)) },
  };
}
