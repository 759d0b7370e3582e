/// <reference types="node" preserve="true" />
export type { Frame, Observation } from './soccer/observation.ts';
export type { Side } from './soccer/side.ts';
export { readLog, type LogSummary } from './logs/read-log.ts';
export type { Touch } from './match/kick-tracker.ts';
export { readTouches } from './store/log-touches.ts';
export { analyseLog, type AnalysedLog } from './store/analyse-log.ts';
export { analyseLogs } from './store/analyse-logs.ts';
export { profilesFrom } from './store/build-profiles.ts';
export { loadProfiles } from './store/profile-folder.ts';
export { addToProfile } from './store/save-profile.ts';
export {
  kicksOf,
  type Kick,
  type MatchEvidence,
  type MatchRecord,
  type Profile,
} from './scouting/evidence.ts';
export type { Description, GoalScored, TacticChange, Verdict } from './scouting/events.ts';
export type { KickOff } from './scouting/kick-off.ts';
export { Library, twinsAmong } from './scouting/library.ts';
export { evaluate } from './scouting/evaluation/evaluate.ts';
export type { Evaluation as IdentificationScores } from './scouting/evaluation/scores.ts';
export { replayLog } from './analysis/replay-log.ts';
export { TouchlineError, type ErrorKind } from './support/errors.ts';
export { Density, jensenShannon, l2Distance, quickJensenShannon } from './similarity/density.ts';
export type { KickPoint } from './similarity/kernels.ts';
export { earthMoversDistance, partialEarthMoversDistance } from './similarity/emd.ts';
export { Coach, type CoachOptions } from './coach/coach.ts';
export type { CoachEvent } from './coach/events.ts';
export { coachSettings, type CoachSettings } from './coach/settings.ts';
export { teamGraphicFrom } from './coach/team-graphic.ts';
export { runCoach, type LiveOptions, type LiveResult } from './coach/live/run-coach.ts';
export { playMatches, type MatchesOptions, type SeriesResult } from './coach/live/coached-matches.ts';
export { playMatch, type MatchPlan, type MatchReport } from './launch/play-match.ts';
export { distanceMatrix, kickDistance, type Metric } from './similarity/metrics.ts';
export { clusterTree, cutTree, type Cluster, type Linkage } from './similarity/clustering.ts';
export { scoreJudgements } from './similarity/judgements.ts';
export { spearman } from './similarity/ranks.ts';
export { compareTeams, type Comparison } from './analysis/comparison.ts';
export { readKickTable } from './analysis/kick-table.ts';
export { readTeams } from './analysis/operands.ts';
export { readPolicy, type Policy } from './penalty/spot/learning/policy.ts';
export {
  loadSettings as loadPenaltySettings,
  type Settings as PenaltySettings,
} from './penalty/spot/learning/settings.ts';
export { evaluatePenalties, type EvaluateOptions, type Evaluation } from './penalty/spot/runs/evaluate.ts';
export type { RunSummary } from './penalty/spot/runs/summary.ts';
export { trainPenalties, type TrainOptions } from './penalty/spot/runs/train.ts';
export { watchMatch } from './analysis/watch-match.ts';
export { matchReport } from './report/match-report.ts';
export { teamsReport } from './report/teams-report.ts';
export { savePage } from './report/save-page.ts';
export { spotEnvironment, type SpotActions } from './penalty/spot/environment.ts';
export { duelEnvironment, type DuelAction } from './penalty/shootout/environment/duel-environment.ts';
export type { Brain, Scene } from './penalty/shootout/players/scene.ts';
export type { Environment, Step } from './training/environment.ts';
export { evaluateShootout } from './penalty/shootout/evaluation.ts';
export type { ShootoutKick } from './match/shootout-kicks.ts';
export { readShootoutSettings, type ShootoutSettings } from './penalty/shootout/learning/settings.ts';
export { trainShootout } from './penalty/shootout/learning/training.ts';
export { brainsOf, readShootoutPolicy, type ShootoutPolicy } from './penalty/shootout/policy.ts';
export { relayTeam, type RelayTeamOptions } from './penalty/shootout/real/relay-team.ts';
export type { SeriesKick } from './penalty/shootout/real/run-record.ts';
export { playShootouts, type ShootoutsOptions } from './penalty/shootout/real/shootouts.ts';
export { fieldShootoutTeam } from './penalty/shootout/real/team.ts';
export { readShootout } from './store/shootout-logs.ts';
export { checkPackedFolder, type CheckReport } from './pack/check.ts';
export { packTeam, type PackOptions } from './pack/pack.ts';
export { eventsOfType, inMatchOrder, type EventType, type MatchEvent } from './match/events/event.ts';
export { MatchTracker } from './match/match-tracker.ts';
export type { MatchResult } from './match/score.ts';
export { readEvents, type LoggedEvents } from './store/log-events.ts';
export { readStats, type LoggedStats, type TeamStats } from './store/log-stats.ts';
export { streamLogs, streamMatches } from './store/stream-logs.ts';
export { LeagueTable, type Standing } from './analysis/league-table.ts';
export { dossierData, dossierOf, type Dossier } from './analysis/dossier/dossier.ts';
export { playbookFrom, readPlaybook, type Playbook } from './coach/playbook/playbook.ts';
export { learnPlaybook, planRound, type LearnOptions } from './playbook/learn.ts';
export { playPlanned } from './playbook/play-trials.ts';
export { findingsOf, type Findings } from './playbook/findings.ts';
