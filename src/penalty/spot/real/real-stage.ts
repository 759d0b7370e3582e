import type { TrainerClient } from '../../../net/trainer-client.ts';
import type { CoachMessage } from '../../../protocol/coach-messages.ts';
import { moveBallText, movePlayerText } from '../../../protocol/trainer-messages.ts';
import { wrap } from '../../../soccer/angles.ts';
import type { Point } from '../../../soccer/geometry.ts';
import type { Frame, SeenPlayer } from '../../../soccer/observation.ts';
import { playModeOf } from '../../../soccer/play-mode.ts';
import { serverParamFrom } from '../../../soccer/server-param.ts';
import { attackSign, otherSide, type Side } from '../../../soccer/side.ts';
import { TouchlineError } from '../../../support/errors.ts';
import { KICKER_UNUMS } from '../trainer/layout.ts';
import { Trainer, type EpisodeSource, type PlacePlayer, type Stage } from '../trainer/trainer.ts';

/** Who plays which part, of those on the pitch. */
interface LineUp {
  side: Side;
  kickers: number[];
  goalie: number;
  bystander: number | undefined;
}

/** The kickers' side is the one that has outfield players, and a goalie to shoot at. */
function lineUpOf(players: readonly SeenPlayer[]): LineUp | undefined {
  const goalieOf = (side: Side) => players.find((player) => player.side === side && player.goalie)?.unum;
  for (const side of ['l', 'r'] as const) {
    const outfield = players.filter((player) => player.side === side && !player.goalie);
    const kickers = outfield.slice(0, KICKER_UNUMS.length).map(({ unum }) => unum);
    const goalie = goalieOf(otherSide(side));
    if (goalie !== undefined && kickers.length > 0)
      return { side, kickers, goalie, bystander: goalieOf(side) };
  }
  return undefined;
}

/** The trainer's powers on a real server, with or without its referee, in synch mode or in real time. */
export class RealStage implements Stage {
  physics = serverParamFrom();
  private readonly trainer = new Trainer(this);
  private lineUp: LineUp | undefined;
  private headcount = 0;
  private inPlay = false;
  private finish: (() => void) | undefined;

  constructor(
    private readonly client: TrainerClient,
    private readonly onFrame?: (frame: Frame, kickers: Side) => void,
  ) {
    client.onMessage = (message) => this.receive(message);
  }

  get kickers(): readonly number[] {
    return this.lineUp?.kickers ?? [];
  }

  /** Plays as soon as a kicker and a goalie are on the pitch. */
  play(source: EpisodeSource, count: number): Promise<void> {
    this.trainer.begin(source, count);
    return new Promise((resolve) => (this.finish = resolve));
  }

  say(text: string): void {
    this.client.send(`(say ${text})`);
  }

  arrange(ball: Point, placeAll: (place: PlacePlayer) => void): void {
    const { lineUp, client } = this;
    if (!lineUp) return;
    const sign = attackSign(lineUp.side);
    const turned = ({ x, y }: Point): Point => ({ x: sign * x, y: sign * y });
    // Set pieces keep pushing players away, so the mode comes first.
    if (!this.inPlay) client.send('(change_mode play_on)');
    // A player who is placed on the ball knocks it aside, so it waits out of the way.
    client.send(moveBallText({ x: 0, y: 0 }));
    placeAll((who, at, body) => {
      const team = client.reader.names[who === 'goalie' ? otherSide(lineUp.side) : lineUp.side];
      const unum = typeof who === 'number' ? who : lineUp[who];
      if (team && unum)
        client.send(movePlayerText(team, unum, turned(at), sign > 0 ? body : wrap(body + 180)));
    });
    client.send(moveBallText(turned(ball)));
    client.send('(recover)');
  }

  private receive(message: CoachMessage): void {
    if (message.kind === 'frame') this.see(message.frame);
    else if (message.kind === 'referee') this.hear(message.call);
    else if (message.kind === 'server-param') this.physics = serverParamFrom(message.values);
  }

  private hear(call: string): void {
    if (call.startsWith('goalie_catch_ball')) return this.trainer.hear('caught');
    const mode = playModeOf(call);
    if (!mode) return;
    this.inPlay = mode.phase === 'play';
    if (mode.phase === 'break') this.trainer.abandon();
    // After a goal the ball is left where it is, and is judged by its path.
    else if (!this.inPlay && !/^goal_[lr]$/.test(mode.name)) this.trainer.hear('out');
  }

  private see(frame: Frame): void {
    const { ball, players } = frame;
    if (players.length !== this.headcount) {
      if (this.lineUp && players.length < this.headcount) {
        throw new TouchlineError('server', 'a player has left the server; its episode is not counted');
      }
      this.headcount = players.length;
      this.lineUp = lineUpOf(players);
      this.trainer.abandon();
      return;
    }
    if (!this.lineUp) return;
    const sign = attackSign(this.lineUp.side);
    this.trainer.observe({ x: sign * ball.x, y: sign * ball.y });
    this.onFrame?.(frame, this.lineUp.side);
    if (this.trainer.remaining === 0) this.finish?.();
  }
}
