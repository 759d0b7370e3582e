/** The server gives up on a client's `(done)` after 1,250 ms. */
const SERVER_PATIENCE_MS = 1200;

/**
 * Answers each `(think)` of synch mode with one `(done)`. A lost one of either stalls everyone for over a second.
 * So once the link has shown a loss, and only then, silence is answered with another `(done)`, which at worst
 * lets the server run one cycle without waiting for us.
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
    this.sendDone();
    this.synch = true;
  }

  frame(): void {
    if (this.synch && !this.lossy && this.stalled) {
      this.lossy = true;
      this.onLoss();
    }
  }

  /** Called while nothing arrives, with the time since the last datagram. */
  silence(milliseconds: number): void {
    if (!this.synch) return;
    if (milliseconds >= SERVER_PATIENCE_MS) this.stalled = true;
    else if (this.lossy) this.sendDone();
  }
}
