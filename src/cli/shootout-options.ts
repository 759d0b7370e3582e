export { shootoutPolicy } from '../penalty/shootout/policy.ts';
