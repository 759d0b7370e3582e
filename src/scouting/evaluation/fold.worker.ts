import { workerData } from 'piscina';
import type { Profile } from '../evidence.ts';
import { foldRunner } from './folds.ts';

export default foldRunner(workerData as Profile[]);
