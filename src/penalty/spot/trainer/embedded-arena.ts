import type { Point } from '../../../soccer/geometry.ts';
import type { Random } from '../../../support/random.ts';
import type { Physics } from '../../../soccer/server-param.ts';
import { squad } from '../players/squad.ts';
import type { SimulatedPlayer } from '../../../simulator/bodies.ts';
import { Simulator } from '../../../simulator/simulator.ts';
import { KICKER_UNUMS } from './layout.ts';
import { STOP } from './orders.ts';
import { Trainer, type Arena, type EpisodeSource, type PlacePlayer, type Stage } from './trainer.ts';

/** Between episodes, all that matters is the state of `random`: a new arena goes on as the old one would have. */
export class EmbeddedArena implements Arena, Stage {
  readonly kickers = KICKER_UNUMS;
  readonly physics: Physics;
  private readonly simulator: Simulator;
  private readonly trainer = new Trainer(this);
  private readonly bodies = new Map<Parameters<PlacePlayer>[0], SimulatedPlayer>();

  constructor(random: Random, fullstate = false) {
    this.simulator = new Simulator(random);
    this.physics = this.simulator.physics;
    for (const [index, { role, team, goalie, player }] of squad().entries()) {
      const side = team === 'kickers' ? 'l' : 'r';
      const body = this.simulator.add(player, {
        side,
        unum: typeof role === 'number' ? role : 1,
        goalie,
        fullstate,
      });
      body.reset(3 * (index + 1), -37, 0);
      this.bodies.set(role, body);
    }
    this.say(STOP);
    this.simulator.step();
  }

  play(source: EpisodeSource, count: number, afterCycle?: () => void): void {
    const { simulator, trainer } = this;
    const goalie = this.bodies.get('goalie');
    trainer.begin(source, count);
    while (trainer.remaining > 0) {
      trainer.observe(simulator.ball);
      simulator.step();
      if (goalie?.touch === 'catch') trainer.hear('caught');
      afterCycle?.();
    }
  }

  placeOf(who: number | 'goalie' | 'ball'): Point {
    const { x, y } = who === 'ball' ? this.simulator.ball : this.bodies.get(who)!;
    return { x, y };
  }

  close(): void {}

  say(text: string): void {
    this.simulator.trainerSaid = text;
  }

  arrange(ball: Point, placeAll: (place: PlacePlayer) => void): void {
    placeAll((who, { x, y }, body) => this.bodies.get(who)?.reset(x, y, body));
    this.simulator.ball.place(ball.x, ball.y);
  }
}
