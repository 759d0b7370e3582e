import { getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { Board } from './board.ts';
import type { WorkerSetup } from './dispatches.ts';
import { MatchBoard } from './match-board.ts';
import { PenaltyBoard } from './penalty-board.ts';
import { PageServer } from './server.ts';

const { subject, port, backlog } = workerData as WorkerSetup;
const board: Board<object> = subject === 'match' ? new MatchBoard() : new PenaltyBoard();
const server = new PageServer(board);
parentPort!.postMessage(await server.listen(port));

// Only on Linux is a priority a thread's own. On busy cores, the coach and the players then come first.
if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 5));

parentPort!.on('message', (dispatch: object | null) => {
  if (dispatch === null) return void server.close().then(() => process.exit());
  board.take(dispatch);
  Atomics.sub(backlog, 0, 1);
  server.changed();
});
