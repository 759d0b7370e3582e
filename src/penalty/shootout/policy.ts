import * as z from 'zod';
import { readJsonFile } from '../../support/json-file.ts';
import { packageFile } from '../../support/package-files.ts';
import { Network, type NetworkData, weightCount } from './learning/network.ts';
import { type Choice, type Chooser, greedy } from './players/choice.ts';
import { GOALIE_FEATURES } from './players/goalie-outlook.ts';
import { Goalie } from './players/goalie.ts';
import { KICKER_FEATURES } from './players/kicker-outlook.ts';
import { Kicker } from './players/kicker.ts';
import type { Brain, Role } from './players/scene.ts';
import { scriptedGoalie, scriptedKicker } from './players/scripted.ts';

export const FEATURES: Record<Role, number> = { kicker: KICKER_FEATURES, goalie: GOALIE_FEATURES };

export const versionSchema = z.literal(1, {
  error: 'this Touchline reads only version 1; a newer file needs a newer one',
});

const MAX_POLICY_BYTES = 64 * 2 ** 20;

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
  format: z.literal('touchline-shootout-policy', { error: 'not a shoot-out policy' }),
  version: versionSchema,
  seed: z.number(),
  episodes: z.number(),
  kicker: networkSchema('kicker'),
  goalie: networkSchema('goalie'),
});

/** A trained kicker and goalie. */
export type ShootoutPolicy = z.infer<typeof policySchema>;

export function makePolicy(parts: Omit<ShootoutPolicy, 'format' | 'version'>): ShootoutPolicy {
  return { format: 'touchline-shootout-policy', version: 1, ...parts };
}

/** Without a path, the policy that ships with Touchline. */
export function readShootoutPolicy(path = packageFile('config/policies/shootout.json')): ShootoutPolicy {
  return readJsonFile(path, policySchema, MAX_POLICY_BYTES);
}

export function brainWith(role: Role, chooser: Chooser): Brain {
  return role === 'kicker' ? new Kicker(chooser) : new Goalie(chooser);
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
  return { kicker: () => new Kicker(kicker), goalie: () => new Goalie(goalie) };
}
