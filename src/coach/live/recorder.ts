import { existsSync, mkdirSync, statSync } from 'node:fs';
import { open, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { fileError } from '../../support/errors.ts';

const HEADER = '# touchline wire 1\n';
const BATCH_CHARACTERS = 2 ** 18;

/** A disk that has fallen this far behind is given up, before it takes the coach's memory with it. */
const MAX_WAITING_BATCHES = 256;

/**
 * Writes every datagram to a .wire file, gzipped if its name ends in .gz. The file is `NAME.part` until the
 * end, and is readable at any moment. A failure stops the recording and nothing else.
 */
export class Recorder {
  private batch = HEADER;
  private writing = Promise.resolve();
  private waiting = 0;
  private failed = false;
  private lines = 0;

  private constructor(
    private readonly file: FileHandle,
    private readonly path: string,
    private readonly partPath: string,
    private readonly onFailure: (error: Error) => void,
  ) {}

  static async open(path: string, onFailure: (error: Error) => void): Promise<Recorder> {
    try {
      // A pipe or a device cannot be replaced by a renamed file.
      const partPath = existsSync(path) && !statSync(path).isFile() ? path : `${path}.part`;
      mkdirSync(dirname(path), { recursive: true });
      return new Recorder(await open(partPath, 'w'), path, partPath, onFailure);
    } catch (error) {
      throw fileError(path, error);
    }
  }

  add(direction: '<' | '>', datagram: string): void {
    if (this.failed) return;
    this.batch += `${direction} ${datagram.replace(/[\0\r\n]/g, ' ').trimEnd()}\n`;
    this.lines++;
    if (this.batch.length >= BATCH_CHARACTERS) this.flush();
  }

  flush(): void {
    if (this.failed || this.batch === '') return;
    if (++this.waiting > MAX_WAITING_BATCHES) return this.fail('the disk cannot keep up');
    const bytes = Buffer.from(this.batch, 'latin1');
    this.batch = '';
    this.writing = this.writing.then(() => this.write(bytes)).catch((error: unknown) => this.fail(error));
  }

  /** An earlier file of the same name is replaced only by a whole recording. */
  async close(): Promise<void> {
    const { path, partPath } = this;
    this.flush();
    await this.writing;
    try {
      await this.file.close();
      if (partPath === path) return;
      if (this.lines === 0) await rm(partPath);
      else if (!this.failed || !existsSync(path)) await rename(partPath, path);
    } catch (error) {
      this.fail(error);
    }
  }

  private async write(bytes: Buffer): Promise<void> {
    if (this.failed) return;
    // Each batch is a gzip member of its own, and members in a row are one gzip file.
    await this.file.writeFile(this.path.endsWith('.gz') ? await promisify(gzip)(bytes, { level: 3 }) : bytes);
    this.waiting--;
  }

  private fail(cause: unknown): void {
    if (!this.failed) this.onFailure(fileError(this.path, cause));
    this.failed = true;
  }
}
