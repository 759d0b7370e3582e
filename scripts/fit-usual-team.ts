// Fits src/scouting/model/usual-team.json to a folder of profiles, each with several matches:
//   npx tsx scripts/fit-usual-team.ts PROFILES && npm run format
import { writeFileSync } from 'node:fs';
import { CHANNELS, SHAPE_INDEX } from '../src/scouting/model/channels.ts';
import { solveInPlace } from '../src/support/cholesky.ts';
import { departures, SIGNATURE_LENGTH as SIZE, signatureSums } from '../src/scouting/model/signature.ts';
import { fitSurface } from '../src/scouting/model/surface.ts';
import { fitSurfaces, fitTeam, playOf, spread } from '../src/scouting/model/team-model.ts';
import { USUAL_TEAM } from '../src/scouting/model/usual-team.ts';
import { loadProfiles } from '../src/store/profile-folder.ts';
import { mean } from '../src/support/intervals.ts';

/** Every team has about the same say. */
const MATCHES_A_TEAM = 7;
/** The parts of a match that are compared with a profile. */
const STRETCHES = [
  [0, 0.05],
  [0, 0.17],
  [0, 0.5],
  [0.5, 1],
  [0, 1],
];
/** A few teams cannot show every way in which a team varies, so the correlations are weakened by this much. */
const SHRINKAGE = 0.1;

const teams = loadProfiles(process.argv[2]).map(({ matches }) => spread(matches, MATCHES_A_TEAM));

// Each step rests on the ones before it, so the table in memory is overwritten as they go.
const everybody = playOf(teams.flat());
CHANNELS.forEach((channel, index) => {
  const coefficients = USUAL_TEAM.coefficients[index].fill(0);
  coefficients.set(fitSurface(channel, everybody.channels[index], coefficients).coefficients);
});

const plays = teams.map((matches) => matches.map((match) => playOf([match])));
const fitted = plays.flat().map((play) => fitSurfaces(play)[SHAPE_INDEX].inverseScales);
USUAL_TEAM.inverseScales.forEach((_, target, all) => {
  all[target] = 1.2 / mean(fitted.map((inverses) => 1 / inverses[target]));
});

// Every match against a profile of every other match of its team.
const seen = plays.flatMap((own) =>
  own.flatMap((stored) => {
    const { shape, signature } = fitTeam(stored);
    return own
      .filter((play) => play !== stored)
      .flatMap(({ shapes }) =>
        STRETCHES.map((stretch) => {
          const [from, to] = stretch.map((share) => Math.floor(share * shapes.count));
          return departures(signatureSums(shape, shapes, from, to), signature);
        }),
      );
  }),
);
const cells = (value: (row: number, column: number) => number) =>
  Float64Array.from({ length: SIZE * SIZE }, (_, at) => value(Math.floor(at / SIZE), at % SIZE));
const covariance = cells(
  (i, j) => (i === j ? 1 : 1 - SHRINKAGE) * mean(seen.map((each) => each[i] * each[j])),
);
const precision = solveInPlace(
  covariance,
  cells((i, j) => Number(i === j)),
  SIZE,
).filter((_, at) => at % SIZE <= at / SIZE);

const rounded = (values: Float64Array) => Array.from(values, (value) => Number(value.toPrecision(4)));
writeFileSync(
  'src/scouting/model/usual-team.json',
  JSON.stringify({
    coefficients: USUAL_TEAM.coefficients.map(rounded),
    inverseScales: rounded(USUAL_TEAM.inverseScales),
    precision: rounded(precision),
  }),
);
