export { trainRound as default } from './round.ts';
