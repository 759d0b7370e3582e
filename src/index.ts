export { TouchlineError, type ErrorKind } from './support/errors.ts';
export { Density, jensenShannon, l2Distance, quickJensenShannon } from './similarity/density.ts';
export type { KickPoint } from './similarity/kernels.ts';
export { earthMoversDistance } from './similarity/emd.ts';
export { Coach, type CoachOptions } from './coach/coach.ts';
export type { CoachEvent } from './coach/events.ts';
export { coachSettings, type CoachSettings } from './coach/settings.ts';
export { teamGraphicFrom } from './coach/team-graphic.ts';
export { runCoach, type LiveOptions, type LiveResult } from './live/run-coach.ts';
export { playMatch, type MatchPlan, type MatchReport } from './launch/play-match.ts';
export { distanceMatrix, kickDistance, type Metric } from './similarity/metrics.ts';
export { clusterTree, cutTree, type Cluster, type Linkage } from './similarity/clustering.ts';
export { scoreJudgements } from './similarity/judgements.ts';
export { spearman } from './similarity/ranks.ts';
export { compareTeams, type Comparison } from './analysis/comparison.ts';
export { readKickTable } from './analysis/kick-table.ts';
export { readTeams } from './analysis/operands.ts';
export { readPolicy, type Policy } from './penalty/learning/policy.ts';
export {
  loadSettings as loadPenaltySettings,
  type Settings as PenaltySettings,
} from './penalty/learning/settings.ts';
export { evaluatePenalties, type EvaluateOptions, type Evaluation } from './penalty/runs/evaluate.ts';
export type { RunSummary } from './penalty/runs/summary.ts';
export { trainPenalties, type TrainOptions } from './penalty/runs/train.ts';
export { watchMatch } from './analysis/watch-match.ts';
export { matchReport } from './report/match-report.ts';
export { teamsReport } from './report/teams-report.ts';
export { savePage } from './report/save-page.ts';
