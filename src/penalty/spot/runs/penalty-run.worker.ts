import { sweepWorker } from '../../../training/sweep.ts';
import { trainToSummary } from './train.ts';

export default sweepWorker(trainToSummary);
