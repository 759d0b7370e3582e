import { kickCount, type Profile } from '../scouting/evidence.ts';
import type { Verdict } from '../scouting/events.ts';
import type { Library } from '../scouting/library.ts';
import { didYouMean } from '../support/spelling.ts';
import { adviceName, playbookOfAdvice, STRANGER, type Playbook } from './playbook/playbook.ts';
import type { CoachSettings } from './settings.ts';

export function playbookInForce({ advice }: CoachSettings, given: Playbook | undefined): Playbook {
  return given ?? playbookOfAdvice(advice.opponents);
}

/** What would keep the players from hearing what the user meant them to. */
export function doubtsAboutAdvice(
  profiles: readonly Profile[],
  settings: CoachSettings,
  given?: Playbook,
): string[] {
  const { opponents, rules } = playbookInForce(settings, given);
  const advised = new Set([...Object.keys(opponents), ...rules.flatMap(({ when }) => when.against ?? [])]);
  const replaced = given && Object.keys(settings.advice.opponents).length > 0;
  const names = [...profiles.map(({ name }) => adviceName(name)), STRANGER];
  const reserved = `"${STRANGER}" means a stranger, so to the players and in the settings that profile is "${adviceName(STRANGER)}"`;
  return [
    ...(profiles.some(({ name }) => name === STRANGER) ? [reserved] : []),
    ...(given && !settings.advice.enabled ? ['advice is switched off, so the playbook is not used'] : []),
    ...(replaced ? ['the playbook takes the place of advice.opponents in the settings'] : []),
    ...[...advised]
      .filter((name) => !names.includes(name))
      .map((name) => `there is advice for "${name}" but no such profile${didYouMean(name, names)}`),
    ...profiles
      .filter(({ matches }) => kickCount(matches) === 0)
      .map(({ name }) => `the profile "${name}" has no kicks, and is left out`),
  ];
}

/** Fits a deferred library between turns of the event loop, so that a coach can log in and play meanwhile. */
export function fitInBackground(library: Library, onError: (error: unknown) => void): void {
  const goOn = () => {
    try {
      library.fitSome();
      if (!library.fitted) setImmediate(goOn);
    } catch (error) {
      onError(error);
    }
  };
  setImmediate(goOn);
}

/** The profile that a match was taken for, if it is neither `name` nor a twin of it. */
export function rivalOf(name: string, verdict: Verdict | undefined): string | undefined {
  if (!verdict?.opponent) return undefined;
  return [verdict.opponent, ...(verdict.ranking[0].twins ?? [])].includes(name)
    ? undefined
    : verdict.opponent;
}
