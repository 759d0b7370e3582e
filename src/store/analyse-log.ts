import { basename } from 'node:path';
import type { Side } from '../soccer/side.ts';
import { readLog, type LogSummary } from '../logs/read-log.ts';
import type { MatchEvidence } from '../scouting/evidence.ts';
import { EvidenceCollector } from '../scouting/evidence-collector.ts';

export interface AnalysedLog extends LogSummary {
  path: string;
  evidence: Record<Side, MatchEvidence>;
}

/** Both teams' evidence from one log. */
export async function analyseLog(path: string): Promise<AnalysedLog> {
  // One of the two finds the events for both.
  const [left, right] = [new EvidenceCollector('l', () => undefined), new EvidenceCollector('r')];
  const summary = await readLog(path, (observation) => {
    left.observe(observation);
    right.observe(observation);
  });
  left.finish();
  right.finish();
  const l = left.evidence(basename(path));
  return { ...summary, path, evidence: { l, r: right.evidence(l.source, l.record?.events) } };
}
