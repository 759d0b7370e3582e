import type { Frame, Observation } from '../../../soccer/observation.ts';
import type { ServerAddress } from '../../../launch/ports.ts';
import { CoachMessageReader } from '../../../protocol/coach-messages.ts';
import { UdpLink } from '../../../net/udp-link.ts';
import { TouchlineError } from '../../../support/errors.ts';

/** Unlike a coach, a trainer hears the referee's name before the time. */
const REFEREE_CALL = /^\(hear referee (\d+) (\w+)\)/;

/** In synch mode the server waits 1.25 s for a silent client, so this is many cycles without a frame. */
const SILENCE_MS = 30_000;

/** A link to the trainer's port that only watches and kicks off. It moves nothing and tells the players nothing. */
export class Spectator {
  readonly reader = new CoachMessageReader();
  private link!: UdpLink;
  private listener?: (observation: Observation) => void;
  private fail?: (error: unknown) => void;

  static async attach({ host, trainerPort }: ServerAddress): Promise<Spectator> {
    const spectator = new Spectator();
    spectator.link = await UdpLink.open({
      host,
      port: trainerPort,
      onDatagram: (datagram) => {
        try {
          spectator.receive(datagram);
        } catch (error) {
          spectator.fail?.(error);
        }
      },
    });
    spectator.link.send('(init (version 19))');
    return spectator;
  }

  /** Feeds observations to `isDone` until it returns true or throws. */
  until(isDone: (observation: Observation) => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const silence = setTimeout(
        () => reject(new TouchlineError('server', `the server sent nothing for ${SILENCE_MS / 1000} s`)),
        SILENCE_MS,
      ).unref();
      this.fail = reject;
      this.listener = (observation) => {
        silence.refresh();
        if (!isDone(observation)) return;
        clearTimeout(silence);
        this.listener = undefined;
        resolve();
      };
    });
  }

  untilFrame(isDone: (frame: Frame) => boolean): Promise<void> {
    return this.until((observation) => observation.kind === 'frame' && isDone(observation.frame));
  }

  kickOff(): void {
    this.link.send('(start)');
  }

  close(): Promise<void> {
    return this.link.close();
  }

  private receive(datagram: Buffer): void {
    const start = datagram.toString('latin1', 0, 64);
    const call = REFEREE_CALL.exec(start);
    if (call) {
      this.listener?.({ kind: 'referee', time: Number(call[1]), call: call[2] });
    } else if (start.startsWith('(init ok)')) {
      this.link.send('(eye on)');
      this.link.send('(ear on)');
    } else if (start.startsWith('(think)')) {
      this.link.send('(done)');
    } else if (start.startsWith('(see_global')) {
      const message = this.reader.read(datagram);
      if (message.kind === 'frame') this.listener?.(message);
    }
  }
}
