import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type ObjectFormat = 'sha1' | 'sha256';

/** A repository that no setting, hook or filter of the workspace's or the user's reaches. */
export class EmptyRepository {
  readonly folder: string;
  /** Its working tree. */
  readonly tree: string;
  /** The variables under which git works in it. */
  readonly variables: Record<string, string>;

  constructor(parent: string, format: ObjectFormat = 'sha1') {
    this.folder = mkdtempSync(join(parent, 'patch-'));
    this.tree = join(this.folder, 'tree');
    this.variables = {
      GIT_DIR: this.folder,
      GIT_WORK_TREE: this.tree,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_ATTR_NOSYSTEM: '1',
    };
    for (const part of ['objects', 'refs', 'info', 'tree']) mkdirSync(join(this.folder, part));
    const extension = format === 'sha1' ? '' : `repositoryFormatVersion = 1\n[extensions]\nobjectFormat = ${format}\n`;
    this.keep('HEAD', 'ref: refs/heads/main\n');
    // The repository is deleted at once, so compressing its files or flushing them to the disk would only cost time.
    this.keep('config', `[fastimport]\nunpackLimit = 0\n[core]\ncompression = 0\nfsync = none\n${extension}`);
  }

  /** Writes one of git's own files. */
  keep(name: string, content: string | Buffer): void {
    writeFileSync(join(this.folder, name), content);
  }

  /** Writes a file of the working tree. */
  put(name: Buffer, content: Buffer): void {
    const file = Buffer.concat([Buffer.from(`${this.tree}/`), name]);
    mkdirSync(Buffer.from(dirname(file.toString('latin1')), 'latin1'), { recursive: true });
    writeFileSync(file, content);
  }
}
