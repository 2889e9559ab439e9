import { createWriteStream, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { WarningKind } from '../../model/warning.ts';
import type { Supervisor } from '../../process/supervisor.ts';
import { messageOf, quote, quoteSome } from '../../text/text.ts';
import { AttributeReader, type Attributes } from './attributes.ts';
import { binaryDiff } from './binary-diff.ts';
import { LINK, type Pair, type PatchEntry, type PatchSide, type PatchSource } from './entry.ts';
import { type Cleaning, clean, cleaningOf } from './filters.ts';
import { lineEndsOf, needsAllLines, normalized, withoutGitsOwnCrlf } from './line-ends.ts';
import { textDiff } from './text-diff.ts';

/** A longer text is given whole, as a binary file is, since comparing its lines could take minutes. */
const MAX_TEXT_BYTES = 2 ** 24;
/** Git looks this far for the NUL that makes a file binary. */
const SNIFFED_BYTES = 8000;
const CONTEXT_LINES = 3;
/** What some file system would take for `.git`. One such name makes git refuse a whole patch. */
const RESERVED = /(^|[/\\])(\.git|git~1)[. ]*($|[/\\:])/i;

export interface Timing {
  /** Aborts when a cancelled run can wait no longer. */
  late: AbortSignal;
  /** The same signal, if this part is then given up. Undefined for a part that is written however late it is. */
  signal: AbortSignal | undefined;
}

interface PartFile extends Pair {
  path: string;
  attributes: Attributes;
}

/**
 * Writes some of the patch's changes to a file. `git apply` cleans the old file, applies the change and smudges the
 * result, so both sides are given as git stores them.
 */
export class PartWriter {
  readonly #workspace: PatchSource;
  readonly #supervisor: Supervisor;
  readonly #attributes: AttributeReader;
  #written = 0;

  constructor(workspace: PatchSource, supervisor: Supervisor) {
    this.#workspace = workspace;
    this.#supervisor = supervisor;
    this.#attributes = new AttributeReader(workspace, supervisor.context);
  }

  /** Gives the file. `changes` is the whole patch. */
  async write(part: PatchEntry[], changes: PatchEntry[], timing: Timing): Promise<string> {
    const readable = this.#read(part);
    const attributes = await this.#attributes.read(readable, changes);
    const files = readable.map((each, index) => ({ ...each, attributes: attributes[index] ?? {} }));
    this.#mask(files);
    const cleanedBefore = await this.#clean(files, 'before', timing);
    const cleanedAfter = await this.#clean(files, 'after', timing);
    // Secrets are masked twice: a filter may hide one, and a change of encoding may reveal one.
    this.#mask([...cleanedBefore, ...cleanedAfter]);
    this.#warn(
      'patch',
      files.filter(isUnchanged),
      (names) => `The patch lacks the change to ${names}: nothing is left of it in the form that git stores.`,
    );

    const { signal } = timing;
    const file = join(this.#supervisor.context.scratch, `part-${++this.#written}.patch`);
    try {
      await pipeline(this.#diffs(files, signal), createWriteStream(file), { signal });
      return file;
    } catch (error) {
      rmSync(file, { force: true });
      throw error;
    }
  }

  #read(part: PatchEntry[]): Omit<PartFile, 'attributes'>[] {
    const workspace = this.#workspace;
    const lacking: PatchEntry[] = [];
    const files: Omit<PartFile, 'attributes'>[] = [];
    for (const entry of part) {
      const { path } = entry;
      const sides = [entry.original, entry.after].map(
        (state) => state && { mode: state.mode, content: workspace.read(path, state) },
      );
      const isUnreadable = sides.some((side) => side && !side.content);
      if (isUnreadable || RESERVED.test(path)) {
        lacking.push(entry);
        continue;
      }
      const [before, after] = sides as (PatchSide | undefined)[];
      files.push({ path, name: workspace.bytesOf(path), before, after });
    }
    this.#warn(
      'missing-work',
      lacking,
      (names) => `The patch lacks ${names}: it holds no file that is over 100 MiB, unreadable or special.`,
    );
    return files;
  }

  #mask(files: PartFile[]): void {
    const { redactor } = this.#supervisor.context;
    const masked: PartFile[] = [];
    for (const file of new Set(files)) {
      const sides = [file.before, file.after].filter((side) => side !== undefined);
      const unmasked = sides.map(({ content }) => content);
      file.name = redactor.file(file.name);
      for (const side of sides) side.content = redactor.file(side.content);
      const heldSecret = sides.some(({ content }, index) => content !== unmasked[index]);
      if (heldSecret) masked.push(file);
    }
    this.#warn('patch', masked, (names) => `A secret in ${names} is masked in the patch, which may not apply.`);
  }

  /** Puts one side of the files in the form that git stores, and gives those that have such a form. */
  async #clean(files: PartFile[], which: 'before' | 'after', { late, signal }: Timing): Promise<PartFile[]> {
    const { root, settings } = this.#workspace.repository;
    const groups = groupByCleaning(files, which, settings);
    for (const { cleaning, members } of groups) {
      try {
        const given = members.map(({ file: { name }, side: { content } }) => ({ name, content }));
        const cleaned = await clean(given, cleaning, { root, supervisor: this.#supervisor, late });
        for (const [nth, { side }] of members.entries()) side.content = cleaned[nth] ?? side.content;
      } catch (error) {
        signal?.throwIfAborted();
        this.#warn(
          'patch',
          members.map(({ file }) => file),
          (names) => `Git could not convert ${names}, so the patch may not apply: ${quote(messageOf(error))}.`,
        );
      }
    }
    return groups.flatMap(({ members }) => members.map(({ file }) => file));
  }

  async *#diffs(files: PartFile[], signal: AbortSignal | undefined): AsyncGenerator<Buffer> {
    const { settings } = this.#workspace.repository;
    const { context } = this.#supervisor;
    const format = settings.get('extensions.objectformat') === 'sha256' ? 'sha256' : 'sha1';
    const text: Pair[] = [];
    const wholeText: Pair[] = [];
    const binary: Pair[] = [];
    for (const file of files) {
      const ends = lineEndsOf(file.attributes, settings);
      if (isBinary(file.before) || isBinary(file.after)) {
        binary.push({ ...file, before: file.before && normalized(file.before, ends) });
        continue;
      }
      const pair = withoutGitsOwnCrlf(file, ends);
      if (needsAllLines(pair, ends)) wholeText.push(pair);
      else text.push(pair);
    }
    yield* textDiff(text, context, { format, lines: CONTEXT_LINES, signal });
    yield* textDiff(wholeText, context, { format, lines: MAX_TEXT_BYTES, signal });
    for (const pair of binary) yield* binaryDiff(pair, format);
  }

  #warn(kind: WarningKind, files: { path: string }[], sentence: (names: string) => string): void {
    if (files.length > 0)
      this.#supervisor.context.warn(kind, sentence(quoteSome(files.map(({ path }) => path).sort())));
  }
}

/** Files that git converts in the same way, so that one call of git can do them all. */
interface CleaningGroup {
  cleaning: Cleaning;
  members: { file: PartFile; side: PatchSide }[];
}

function groupByCleaning(files: PartFile[], which: 'before' | 'after', settings: Map<string, string>): CleaningGroup[] {
  const groups = new Map<string, CleaningGroup>();
  for (const file of files) {
    const side = file[which];
    if (!side || side.mode === LINK) continue;
    const cleaning = cleaningOf(file.attributes, settings);
    if (!cleaning) continue;
    // A new LFS pointer would name content that no server has. LFS checks out a file that is no pointer as it is.
    if (which === 'after' && cleaning.isLfs) continue;
    const key = JSON.stringify(cleaning);
    const group = groups.get(key) ?? { cleaning, members: [] };
    group.members.push({ file, side });
    groups.set(key, group);
  }
  return [...groups.values()];
}

function isUnchanged({ before, after }: Pair): boolean {
  if (!before || !after) return false;
  return before.mode === after.mode && before.content.equals(after.content);
}

function isBinary(side: PatchSide | undefined): boolean {
  if (!side) return false;
  return side.content.length > MAX_TEXT_BYTES || side.content.subarray(0, SNIFFED_BYTES).includes(0);
}
