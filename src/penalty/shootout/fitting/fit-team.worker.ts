export { fitTeam as default } from './fit-team.ts';
