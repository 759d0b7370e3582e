import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shellWord } from '../support/shell-word.ts';

const SYSTEM_PATH = '/usr/bin:/bin';
const AS_NOBODY = 'setpriv --reuid=65534 --regid=65534 --clear-groups';

/** A copy of a packed folder as organisers keep one: elsewhere, read-only, and run with a bare environment. */
export class Installation {
  /** Only root can become another user. */
  readonly asOtherUser = spawnSync('/bin/sh', ['-c', `${AS_NOBODY} true`]).status === 0;
  private readonly root = mkdtempSync(join(tmpdir(), 'touchline-check-'));
  private readonly folder = join(this.root, 'team');
  private readonly temporary = join(this.root, 'tmp');

  install(packed: string): void {
    chmodSync(this.root, 0o755);
    mkdirSync(this.temporary);
    chmodSync(this.temporary, 0o1777);
    execFileSync('cp', ['-PRp', `${packed}/.`, this.folder]);
    execFileSync('chmod', ['-R', 'a-w', this.folder]);
  }

  /** The shell command for one client, with the server's `{host}`, `{port}` and `{coachPort}` left open. */
  start(client: number, { needsRelay = false } = {}): string {
    const variables = `PORT={port} COACH_PORT={coachPort}${needsRelay ? ' NEEDS_RELAY=1' : ''}`;
    return `${this.script('start', variables)} {host} ${shellWord(this.folder)} ${client}`;
  }

  kill(): string {
    return this.script('kill');
  }

  remove(): void {
    spawnSync('chmod', ['-R', 'u+w', this.root]);
    rmSync(this.root, { recursive: true, force: true });
  }

  private script(name: string, variables = ''): string {
    const environment = `PATH=${SYSTEM_PATH} HOME=${shellWord(this.folder)} TMPDIR=${shellWord(this.temporary)}`;
    const user = this.asOtherUser ? AS_NOBODY : '';
    return `cd / && ${user} env -i ${environment} ${variables} ${shellWord(join(this.folder, name))}`;
  }
}
