/** The server gives up on a client's `(done)` after 1,250 ms. */
const SERVER_PATIENCE_MS = 1200;

/**
 * In synch mode a lost `(think)` or `(done)` stalls everyone for over a second. So once the link has shown a
 * stall, and only then, silence is answered with another `(done)`, which at worst lets the server run one cycle
 * without waiting for us.
 */
export class Pacer {
  private synch = false;
  private lossy = false;
  private stalled = false;

  constructor(
    private readonly sendDone: () => void,
    private readonly onLoss: () => void,
  ) {}

  think(): void {
    this.synch = true;
    if (this.lossy || !this.stalled) return;
    this.lossy = true;
    this.onLoss();
  }

  /** Called while nothing arrives, with the time since the last datagram. */
  silence(milliseconds: number): void {
    if (!this.synch) return;
    if (milliseconds >= SERVER_PATIENCE_MS) this.stalled = true;
    else if (this.lossy) this.sendDone();
  }
}
