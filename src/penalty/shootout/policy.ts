import * as z from 'zod';
import type { Role } from '../../soccer/shootout-rules.ts';
import { storedKind } from '../../support/file-kinds.ts';
import { packageFile } from '../../support/package-files.ts';
import { stamped, versionUpTo } from '../../support/stored-format.ts';
import { readPolicyAt } from '../../training/run-folder.ts';
import { Network, type NetworkData, weightCount } from './learning/network.ts';
import { type Choice, type Chooser, greedy } from './players/choice.ts';
import { GOALIE_FEATURES } from './players/goalie-outlook.ts';
import { GoalieBrain } from './players/goalie.ts';
import { KICKER_FEATURES } from './players/kicker-outlook.ts';
import { KickerBrain } from './players/kicker.ts';
import type { Brain } from './players/scene.ts';
import { scriptedGoalie, scriptedKicker } from './players/scripted.ts';

export const FEATURES: Record<Role, number> = { kicker: KICKER_FEATURES, goalie: GOALIE_FEATURES };

const FORMAT = 'touchline-shootout-policy';
const VERSION = 1;

export const SHOOTOUT_POLICY = storedKind(FORMAT, 'a shoot-out policy');

export function networkSchema(role: Role): z.ZodType<NetworkData> {
  return z
    .strictObject({
      layers: z.array(z.int().min(1).max(1024)).min(2).max(8),
      weights: z.array(z.number().min(-1e6).max(1e6)),
    })
    .refine(({ layers }) => layers[0] === FEATURES[role] && layers.at(-1) === 1, {
      error: `layers must run from ${FEATURES[role]} inputs to 1 output`,
    })
    .refine(({ layers, weights }) => weights.length === weightCount(layers), {
      error: 'the number of weights does not fit the layers',
    });
}

const policySchema = z.object({
  format: z.literal(FORMAT),
  version: versionUpTo(VERSION),
  seed: z.number(),
  episodes: z.number(),
  kicker: networkSchema('kicker'),
  goalie: networkSchema('goalie'),
});

/** A trained kicker and goalie. */
export type ShootoutPolicy = z.infer<typeof policySchema>;

export function makePolicy(parts: Omit<ShootoutPolicy, 'format' | 'version'>): ShootoutPolicy {
  return { format: FORMAT, version: VERSION, ...parts };
}

/** Reads a policy file, or the one in a run's folder. Without a path, the policy that ships with Touchline. */
export function readShootoutPolicy(path = packageFile('config/policies/shootout.json')): ShootoutPolicy {
  return readPolicyAt(path, stamped(FORMAT, SHOOTOUT_POLICY.what, policySchema));
}

/** The policy that a user names: a file, a run's folder, "scripted", or "shootout" or nothing for the shipped one. */
export function shootoutPolicy(name: string | undefined): ShootoutPolicy | 'scripted' {
  return name === 'scripted' ? name : readShootoutPolicy(name === 'shootout' ? undefined : name);
}

export function brainWith(role: Role, chooser: Chooser): Brain {
  return role === 'kicker' ? new KickerBrain(chooser) : new GoalieBrain(chooser);
}

export function learnedChooser(data: NetworkData): Chooser {
  const network = new Network(data);
  return greedy<Choice>(({ features }) => network.value(features));
}

/** Makes a fresh brain for each duel. */
export type Brains = Record<Role, () => Brain>;

export function brainsOf(policy: ShootoutPolicy | 'scripted'): Brains {
  const kicker = policy === 'scripted' ? scriptedKicker() : learnedChooser(policy.kicker);
  const goalie = policy === 'scripted' ? scriptedGoalie() : learnedChooser(policy.goalie);
  return { kicker: () => new KickerBrain(kicker), goalie: () => new GoalieBrain(goalie) };
}
