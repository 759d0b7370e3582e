import type { BodyCommand } from '../../../soccer/command.ts';
import type { Ending, Role } from '../../../soccer/shootout-rules.ts';
import type { Random } from '../../../support/random.ts';
import type { Game, Progress } from '../../../training/environment.ts';
import { EmbeddedDuel } from '../embedded-duel.ts';
import type { Brain, Scene } from '../players/scene.ts';
import { Steering } from './steering.ts';

export class EmbeddedGame implements Game<Scene, BodyCommand | undefined, Ending> {
  private readonly steering = new Steering();
  private duel!: EmbeddedDuel;

  constructor(
    private readonly role: Role,
    private readonly opponent: (random: Random) => Brain,
  ) {}

  begin(random: Random): Scene {
    const brain = this.opponent(random);
    // Training keeps strides from its sparring partners. This one plays as he would on the server.
    const striding: Brain = { act: (scene) => brain.act({ ...scene, strides: true }) };
    this.duel = new EmbeddedDuel(this.role, this.steering, striding, random);
    const progress = this.nextTurn();
    return 'ending' in progress ? this.begin(random) : progress.observation;
  }

  play(action: BodyCommand | undefined): Progress<Scene, Ending> {
    this.duel.steer(action);
    const ending = this.duel.move();
    return ending ? { ending } : this.nextTurn();
  }

  private nextTurn(): Progress<Scene, Ending> {
    for (;;) {
      this.duel.think();
      const observation = this.steering.take();
      if (observation) return { observation };
      const ending = this.duel.move();
      if (ending) return { ending };
    }
  }
}
