import type { Point } from '../../../soccer/geometry.ts';
import type { Frame, SeenPlayer } from '../../../soccer/observation.ts';
import { playModeOf } from '../../../soccer/play-mode.ts';
import { attackSign, otherSide, type Side } from '../../../soccer/side.ts';
import { CoachMessageReader } from '../../../protocol/coach-messages.ts';
import { Scanner } from '../../../protocol/scanner.ts';
import { TouchlineError } from '../../../support/errors.ts';
import { Connection, type Endpoint } from '../../../net/connection.ts';
import { wrap } from '../../../soccer/angles.ts';
import { serverParamFrom } from '../../../soccer/server-param.ts';
import { KICKER_UNUMS } from '../trainer/layout.ts';
import { Trainer, type EpisodeSource, type PlacePlayer, type Stage } from '../trainer/trainer.ts';

/** Who plays which part, of those on the pitch. */
interface Cast {
  side: Side;
  kickers: number[];
  goalie: number;
  bystander: number | undefined;
}

/** The kickers' side is the one that has outfield players, and a goalie to shoot at. */
function castOf(players: readonly SeenPlayer[]): Cast | undefined {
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

/** The trainer as a client of a real server, with or without its referee, in synch mode or in real time. */
export class TrainerClient implements Stage {
  physics = serverParamFrom();
  private readonly connection: Connection;
  private readonly reader = new CoachMessageReader();
  private readonly trainer = new Trainer(this);
  private cast: Cast | undefined;
  private headcount = 0;
  private inPlay = false;
  private finish: (() => void) | undefined;

  private constructor(endpoint: Endpoint) {
    this.connection = new Connection(endpoint, (datagram) => this.receive(datagram));
  }

  static async join(endpoint: Endpoint, signal?: AbortSignal): Promise<TrainerClient> {
    const client = new TrainerClient(endpoint);
    await client.connection.logIn('(init (version 18))', 'the trainer', signal);
    client.connection.send('(ear on)');
    client.connection.send('(eye on)');
    return client;
  }

  get ended(): Promise<Error | null> {
    return this.connection.ended;
  }

  get kickers(): readonly number[] {
    return this.cast?.kickers ?? [];
  }

  /** Plays as soon as a kicker and a goalie are on the pitch. */
  play(source: EpisodeSource, count: number): Promise<void> {
    this.trainer.begin(source, count);
    return new Promise((resolve) => (this.finish = resolve));
  }

  close(): Promise<void> {
    // Otherwise a server in synch mode would go on waiting for this client.
    this.connection.send('(eye off)');
    return this.connection.close();
  }

  say(text: string): void {
    this.connection.send(`(say ${text})`);
  }

  arrange(ball: Point, placeAll: (place: PlacePlayer) => void): void {
    const { cast, connection } = this;
    if (!cast) return;
    const sign = attackSign(cast.side);
    const pair = ({ x, y }: Point): string => `${(sign * x).toFixed(4)} ${(sign * y).toFixed(4)}`;
    // Set pieces keep pushing players away, so the mode comes first.
    if (!this.inPlay) connection.send('(change_mode play_on)');
    // A player who is placed on the ball knocks it aside, so it waits out of the way.
    connection.send('(move (ball) 0 0)');
    placeAll((who, at, body) => {
      const team = this.reader.names[who === 'goalie' ? otherSide(cast.side) : cast.side];
      const unum = typeof who === 'number' ? who : cast[who];
      const angle = (sign > 0 ? body : wrap(body + 180)).toFixed(3);
      if (unum !== undefined) connection.send(`(move (player ${team} ${unum}) ${pair(at)} ${angle} 0 0)`);
    });
    connection.send(`(move (ball) ${pair(ball)})`);
    connection.send('(recover)');
  }

  private receive(datagram: Buffer): void {
    const scanner = new Scanner(datagram);
    if (scanner.accept('(think')) return this.connection.send('(done)');
    if (scanner.accept('(ok ') || scanner.accept('(init ')) return;
    // To a trainer alone, the referee's name comes before the time.
    if (scanner.accept('(hear referee ')) {
      scanner.number();
      return this.hear(scanner.word());
    }
    if (scanner.accept('(hear ')) return;
    const message = this.reader.read(datagram);
    if (message.kind === 'frame') this.see(message.frame);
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

  private see({ ball, players }: Frame): void {
    if (players.length !== this.headcount) {
      if (this.cast && players.length < this.headcount) {
        throw new TouchlineError('server', 'a player has left the server; its episode is not counted');
      }
      this.headcount = players.length;
      this.cast = castOf(players);
      this.trainer.abandon();
      return;
    }
    if (!this.cast) return;
    const sign = attackSign(this.cast.side);
    this.trainer.observe({ x: sign * ball.x, y: sign * ball.y });
    if (this.trainer.remaining === 0) this.finish?.();
  }
}
