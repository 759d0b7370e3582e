import { Library } from '../../src/scouting/library.ts';
import { loadProfiles } from '../../src/store/profile-folder.ts';
import { SAMPLE_PROFILES } from '../support/logs.ts';

export const samples = loadProfiles(SAMPLE_PROFILES);

export const matchesOf = (team) => samples.find(({ name }) => name === team).matches;

/** The first `count` sample matches of each team. */
export const libraryOf = (teams, count = 4) =>
  new Library(teams.map((name) => ({ name, matches: matchesOf(name).slice(0, count) })));

/** The verdicts of a trial, as names or states, without repeats. */
export const storyOf = ({ calls }) =>
  calls
    .map(({ state, first }) => (state === 'identified' ? first : state))
    .filter((call, index, all) => call !== all[index - 1]);
