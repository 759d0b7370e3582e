import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { livePage } from '../../src/watch/board.ts';
import { PageServer } from '../../src/watch/server.ts';

/** A board whose one part is `edition`, padded to `bytes`. */
async function serve(bytes = 0) {
  const board = {
    edition: 0,
    scene: () => ({ pieces: [], trail: [] }),
    texts: () => ({ title: 'Test', '#part': `<${board.edition}`.padEnd(bytes) }),
    figures: () => ({}),
    page: (parts) => livePage(parts, (slot) => slot('part')),
  };
  const server = new PageServer(board);
  onTestFinished(() => server.close());
  const url = await server.listen(0);
  const ask = async (path = '', options = {}) =>
    (await once(request(url + path, options).end(), 'response'))[0];
  return { board, server, url, ask };
}

test('the page is on loopback, read-only, and closed to other sites', async () => {
  const { url, ask } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const statuses = [];
  for (const [path, options] of [
    ['', {}],
    ['', { headers: { host: 'localhost:8000' } }],
    ['', { headers: { host: 'rebound.test' } }],
    ['updates', { headers: { host: '127.0.0.1.rebound.test' } }],
    ['updates', { headers: { origin: 'http://other.test' } }],
    ['', { method: 'POST' }],
    ['package.json', {}],
  ])
    statuses.push((await ask(path, options)).resume().statusCode);
  expect(statuses).toEqual([200, 200, 403, 403, 403, 405, 404]);
});

test('nothing piles up for a viewer that does not read, and it holds no other back', async () => {
  const { board, server, ask } = await serve(2 ** 21);
  const editionsIn = (response) => {
    const editions = [];
    let tail = '';
    response.setEncoding('utf8').on('data', (text) => {
      for (const [, edition] of (tail + text).matchAll(/&#60;(\d+) /g)) editions.push(Number(edition));
      tail = text.slice(-8);
    });
    return editions;
  };
  const stalled = await ask('updates');
  const quick = editionsIn(await ask('updates'));
  while (board.edition < 30) {
    board.edition++;
    server.changed();
    await vi.waitUntil(() => quick.at(-1) === board.edition, { timeout: 30_000, interval: 5 });
  }
  const late = editionsIn(stalled);
  await vi.waitUntil(() => late.at(-1) === 30, { timeout: 30_000 });
  expect(late.length).toBeLessThan(10);
});

test('one viewer too many takes the place of another', async () => {
  const { ask } = await serve();
  const first = (await ask('updates')).resume().on('error', () => undefined);
  const dropped = new Promise((resolve) => first.on('close', resolve));
  for (let viewers = 1; viewers <= 16; viewers++)
    expect((await ask('updates')).resume().statusCode).toBe(200);
  await dropped;
});
