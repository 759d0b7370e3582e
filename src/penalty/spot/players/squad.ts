import type { Player } from '../../../soccer/senses.ts';
import { KICKER_UNUMS } from '../trainer/layout.ts';
import type { PlacePlayer } from '../trainer/trainer.ts';
import { SpotGoalie } from './goalie.ts';
import { SpotKicker } from './kicker.ts';

export type Team = 'kickers' | 'goalie';

interface Member {
  role: Parameters<PlacePlayer>[0];
  team: Team;
  goalie: boolean;
  player: Player;
}

const bystander: Player = { act: ({ trainerSaid }) => (trainerSaid === null ? {} : { view: 'wide' }) };

/** The study's five players, in the order of joining that gives them their shirt numbers. */
export function squad(): Member[] {
  return [
    { role: 'bystander', team: 'kickers', goalie: true, player: bystander },
    ...KICKER_UNUMS.map((role): Member => ({
      role,
      team: 'kickers',
      goalie: false,
      player: new SpotKicker(),
    })),
    { role: 'goalie', team: 'goalie', goalie: true, player: new SpotGoalie() },
  ];
}
