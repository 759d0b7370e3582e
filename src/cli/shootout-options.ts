import type { Command } from 'commander';
import { readShootoutPolicy, type ShootoutPolicy } from '../penalty/shootout/policy.ts';
import { TouchlineError } from '../support/errors.ts';

/** The value of `--policy`: a file, a training run's folder, "scripted", or nothing for the shipped policy. */
export function shootoutPolicy(value: string | undefined): ShootoutPolicy | 'scripted' {
  return value === 'scripted' ? value : readShootoutPolicy(value === 'shootout' ? undefined : value);
}

/** The shoot-out shares `pk train` and `pk eval` with the spot kick, whose other options would do nothing here. */
export function refuseOptionsBeyond(command: Command, honoured: string[]): void {
  const extra = command.options.find((option) => {
    const name = option.attributeName();
    const isEmbedded = name === 'server' && command.getOptionValue(name) === 'embedded';
    return command.getOptionValueSource(name) === 'cli' && !honoured.includes(name) && !isEmbedded;
  });
  if (!extra) return;
  const advice = extra.long === '--server' ? '; measure it on the real server with pk shootout' : '';
  throw new TouchlineError('usage', `${extra.long} does not apply to the shoot-out${advice}`);
}
