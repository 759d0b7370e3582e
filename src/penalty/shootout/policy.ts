import * as z from 'zod';
import { type Role, ROLES } from '../../soccer/shootout-rules.ts';
import { storedKind } from '../../support/file-kinds.ts';
import { packageFile } from '../../support/package-files.ts';
import { stamped, versionUpTo } from '../../support/stored-format.ts';
import { readPolicyAt } from '../../training/run-folder.ts';
import type { Deputy } from './fitting/fitted-team.ts';
import { Network, type NetworkData, weightCount, withInputs } from './learning/network.ts';
import { type Choice, type Chooser, greedy, type SkillSet } from './players/choice.ts';
import { CLOSE_FEATURES } from './players/close-play.ts';
import { COVER_FEATURES } from './players/cover.ts';
import { GOALIE_FEATURES } from './players/goalie-outlook.ts';
import { GoalieBrain } from './players/goalie.ts';
import { KICKER_FEATURES } from './players/kicker-outlook.ts';
import { KickerBrain } from './players/kicker.ts';
import type { Brain } from './players/scene.ts';
import { scriptedGoalie, scriptedKicker } from './players/scripted.ts';

export const FEATURES: Record<Role, number> = { kicker: KICKER_FEATURES, goalie: GOALIE_FEATURES };
const WITH_CLOSE_FEATURES: Record<Role, number> = {
  kicker: KICKER_FEATURES + CLOSE_FEATURES,
  goalie: GOALIE_FEATURES + COVER_FEATURES,
};

const FORMAT = 'touchline-shootout-policy';
/** Version 2 has players with the close skills. */
const VERSION = 2;

export const SHOOTOUT_POLICY = storedKind(FORMAT, 'a shoot-out policy');

export function networkSchema(role: Role): z.ZodType<NetworkData> {
  const inputs = [FEATURES[role], WITH_CLOSE_FEATURES[role]];
  return z
    .strictObject({
      layers: z.array(z.int().min(1).max(1024)).min(2).max(8),
      weights: z.array(z.number().min(-1e6).max(1e6)),
    })
    .refine(({ layers }) => inputs.includes(layers[0]) && layers.at(-1) === 1, {
      error: `layers must run from ${inputs.join(' or ')} inputs to 1 output`,
    })
    .refine(({ layers, weights }) => weights.length === weightCount(layers), {
      error: 'the number of weights does not fit the layers',
    });
}

export const policySchema = z.object({
  format: z.literal(FORMAT),
  version: versionUpTo(VERSION),
  seed: z.number(),
  episodes: z.number(),
  kicker: networkSchema('kicker'),
  goalie: networkSchema('goalie'),
});

/** A trained kicker and goalie. */
export type ShootoutPolicy = z.infer<typeof policySchema>;

export type Networks = Record<Role, NetworkData>;

/** A network tells by its inputs which skills it knows. */
export function skillsOf(role: Role, { layers }: NetworkData): SkillSet {
  return layers[0] === WITH_CLOSE_FEATURES[role] ? 'close' : 'basic';
}

/** The same player with the close skills, whose inputs at first count for nothing. */
export function withCloseSkills(role: Role, network: NetworkData): NetworkData {
  return withInputs(network, WITH_CLOSE_FEATURES[role]);
}

export function makePolicy(parts: Omit<ShootoutPolicy, 'format' | 'version'>): ShootoutPolicy {
  const close = ROLES.some((role) => skillsOf(role, parts[role]) === 'close');
  return { format: FORMAT, version: close ? VERSION : 1, ...parts };
}

/** Reads a policy file, or the one in a run's folder. Without a path, the policy that ships with Touchline. */
export function readShootoutPolicy(path = packageFile('config/policies/shootout.json')): ShootoutPolicy {
  return readPolicyAt(path, stamped(FORMAT, SHOOTOUT_POLICY.what, policySchema, VERSION));
}

/** The policy that a user names: a file, a run's folder, "scripted", or "shootout" or nothing for the shipped one. */
export function shootoutPolicy(name: string | undefined): ShootoutPolicy | 'scripted' {
  return name === 'scripted' ? name : readShootoutPolicy(name === 'shootout' ? undefined : name);
}

export function brainWith(role: Role, chooser: Chooser, skills?: SkillSet): Brain {
  return role === 'kicker' ? new KickerBrain(chooser, skills) : new GoalieBrain(chooser, skills);
}

export function learnedChooser(data: NetworkData): Chooser {
  const network = new Network(data);
  return greedy<Choice>(({ features, cost = 0 }) => network.value(features) - cost);
}

export function deputyOf(kicker: NetworkData): Deputy {
  return { chooser: learnedChooser(kicker), skills: skillsOf('kicker', kicker) };
}

/** Makes a fresh brain for each duel. */
export type Brains = Record<Role, () => Brain>;

export function brainsOf(policy: Networks | 'scripted'): Brains {
  const kicker = policy === 'scripted' ? scriptedKicker() : learnedChooser(policy.kicker);
  const goalie = policy === 'scripted' ? scriptedGoalie() : learnedChooser(policy.goalie);
  const skills = (role: Role) => (policy === 'scripted' ? 'basic' : skillsOf(role, policy[role]));
  return {
    kicker: () => new KickerBrain(kicker, skills('kicker')),
    goalie: () => new GoalieBrain(goalie, skills('goalie')),
  };
}
