import { createHash } from 'node:crypto';
import { checkTeamCommand, pkCommand } from '../../../launch/team.ts';
import type { Part } from './team-member.ts';

/** Unless `pk team` is given another. */
export const OWN_TEAM_NAME = 'Touchline';

const policyWords = (policy?: string): string[] => (policy === undefined ? [] : ['--policy', policy]);

/** The team command that fields our own eleven. */
export function ownTeamCommand(policy?: string): string {
  return pkCommand('team', policyWords(policy));
}

/** The team command that puts the relay in front of another. */
export function relayedCommand(command: string, take: Part, policy?: string): string {
  checkTeamCommand(command);
  return pkCommand('relay', ['--take', take, ...policyWords(policy), '--', '/bin/sh', '-c', command]);
}

/** Tells a policy from the one that a later training wrote to the same file. */
export function fingerprintOf(policy: object | 'scripted'): string {
  return createHash('sha1').update(JSON.stringify(policy)).digest('hex');
}
