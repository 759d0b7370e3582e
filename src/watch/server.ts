import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { html } from '../report/markup.ts';
import type { LiveUpdate } from '../report/page-data.ts';
import { renderPage } from '../report/page.ts';
import type { Board, Parts } from './board.ts';

const LOOPBACK = '127.0.0.1';
/** Any port will do, since a tunnel changes it. Another name means a site whose DNS was pointed at loopback. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const MOST = { viewers: 16, connections: 64 };
/** Milliseconds: between updates, between drawings of the figures, for a request, and for the last update. */
const WAIT = { update: 25, figures: 1000, request: 5000, farewell: 500 };

const HEADERS = {
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  // One request a connection, so that none can queue up behind an answer that is not being read.
  connection: 'close',
};

function refusalOf({ method, url, headers }: IncomingMessage): [status: number, text: string] | undefined {
  const { host = '', origin } = headers;
  if (!OWN_HOST.test(host) || (origin !== undefined && origin !== `http://${host}`))
    return [403, `This page answers only to itself, at ${LOOPBACK} or localhost.`];
  if (method !== 'GET' && method !== 'HEAD') return [405, 'This page is read-only.'];
  return url === '/updates' || /^\/(\?|$)/.test(url ?? '') ? undefined : [404, 'The page is at /.'];
}

/**
 * Serves a board as a page and a stream of updates. Nothing is queued for a viewer: one that is still reading
 * is skipped, and gets the newest of everything when it has done.
 */
export class PageServer {
  private readonly server = createServer(
    { headersTimeout: WAIT.request, requestTimeout: WAIT.request, connectionsCheckingInterval: WAIT.request },
    (request, response) => this.answer(request, response),
  );
  /** The HTML that each has been sent, by selector. */
  private readonly viewers = new Map<ServerResponse, Record<string, string>>();
  private figures = {
    parts: {} as Parts,
    sources: {} as Record<string, string>,
    drawnAt: -Infinity,
    stale: true,
  };
  private whole: { page: Buffer; madeAt: number } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly reminder = setTimeout(() => this.updateSoon(), WAIT.figures).unref();

  constructor(private readonly board: Omit<Board<never>, 'take'>) {
    this.server.maxConnections = MOST.connections;
    this.server.timeout = WAIT.request;
  }

  /** Gives the page's address. */
  async listen(port: number): Promise<string> {
    await once(this.server.listen(port, LOOPBACK), 'listening');
    return `http://${LOOPBACK}:${(this.server.address() as AddressInfo).port}/`;
  }

  /** Call when the board has changed. */
  changed(): void {
    this.figures.stale = true;
    this.updateSoon();
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    this.figures.drawnAt = -Infinity;
    this.update(true);
    this.viewers.clear();
    await Promise.race([once(this.server.close(), 'close'), sleep(WAIT.farewell, null, { ref: false })]);
    this.server.closeAllConnections();
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const start = (status: number, type: string) =>
      response.writeHead(status, {
        ...HEADERS,
        allow: 'GET, HEAD',
        'content-type': `${type}; charset=utf-8`,
      });
    const [status, text] = refusalOf(request) ?? [];
    if (status) return void start(status, 'text/plain').end(text);
    if (request.url !== '/updates') return void start(200, 'text/html').end(this.page());
    if (request.method === 'HEAD') return void start(200, 'text/event-stream').end();
    if (this.viewers.size >= MOST.viewers) this.dropOne();
    start(200, 'text/event-stream').setTimeout(0);
    this.viewers.set(response, {});
    response.on('close', () => this.viewers.delete(response)).on('drain', () => this.updateSoon());
    this.updateSoon();
  }

  /** Makes room for a new viewer, at the cost of one that has stopped reading, or else of the oldest. */
  private dropOne(): void {
    const all = [...this.viewers.keys()];
    const dropped = all.find(({ writableNeedDrain }) => writableNeedDrain) ?? all[0];
    this.viewers.delete(dropped.destroy());
  }

  /** However often it is asked for, the page is made once a second at most. */
  private page(): Buffer {
    const madeAt = performance.now();
    if (!this.whole || madeAt - this.whole.madeAt > WAIT.figures) {
      this.drawIfDue();
      const page = this.board.page({ ...this.board.texts(), ...this.figures.parts });
      this.whole = { page: Buffer.from(renderPage(page)), madeAt };
    }
    return this.whole.page;
  }

  private drawIfDue(): void {
    if (!this.figures.stale || performance.now() - this.figures.drawnAt < WAIT.figures) return;
    const parts = this.board.figures();
    this.figures = { parts, sources: sourcesOf(parts), drawnAt: performance.now(), stale: false };
  }

  private updateSoon(): void {
    if (this.viewers.size > 0) this.timer ??= setTimeout(() => this.update(), WAIT.update);
  }

  private update(over?: true): void {
    this.timer = undefined;
    const ready = [...this.viewers].filter(([viewer]) => over || !viewer.writableNeedDrain);
    if (ready.length === 0) return;
    this.drawIfDue();
    const sources = { ...sourcesOf(this.board.texts()), ...this.figures.sources };
    const scene = this.board.scene();
    for (const [viewer, sent] of ready) {
      const changed = Object.entries(sources).filter(([selector, source]) => sent[selector] !== source);
      const update: LiveUpdate = { scene, parts: Object.fromEntries(changed), over };
      this.viewers.set(viewer, sources);
      viewer.write(`data: ${JSON.stringify(update)}\n\n`);
      if (over) viewer.end();
    }
    // The figures may owe a change after which nothing more happens.
    if (this.figures.stale) this.reminder.refresh();
  }
}

function sourcesOf(parts: Parts): Record<string, string> {
  return Object.fromEntries(
    Object.entries(parts).map(([selector, part]) => [selector, html`${part}`.source]),
  );
}
