import { within } from '../../process/wait.ts';
import { asObject, asObjects, asString, type JsonObject, tryParse } from '../../text/json.ts';

/** A plugin's asynchronous hook is announced like any other, and never answers. */
const MAX_WAIT_MS = 60_000;

/** Follows the Stop hooks that run beside ours. One may still be formatting files, or may send Claude back. */
export class OtherStopHooks {
  readonly #running = new Set<unknown>();
  #asynchronous = 0;
  #objection: string | undefined;
  #changed = (): void => {};

  learn(settings: JsonObject): void {
    const hooks = asObjects(asObject(settings.hooks).Stop).flatMap((group) => asObjects(group.hooks));
    this.#asynchronous = hooks.filter((hook) => hook.async || hook.asyncRewake).length;
  }

  read(event: JsonObject): void {
    if (event.subtype === 'hook_started' && event.hook_event === 'Stop') this.#running.add(event.hook_id);
    if (event.subtype !== 'hook_response') return;
    const wasRunning = this.#running.delete(event.hook_id);
    if (!wasRunning) return;
    this.#objection ??= objectionIn(event);
    this.#changed();
  }

  /** Waits for them, and gives the reason of one that blocks. */
  async verdict(): Promise<string | undefined> {
    const done = new Promise<void>((resolve) => {
      this.#changed = () => {
        if (this.#running.size <= this.#asynchronous) resolve();
      };
    });
    this.#changed();
    await within(MAX_WAIT_MS, done);
    const objection = this.#objection;
    this.forget();
    return objection;
  }

  forget(): void {
    this.#running.clear();
    this.#objection = undefined;
    this.#changed();
  }
}

function objectionIn({ exit_code: code, stdout, stderr }: JsonObject): string | undefined {
  if (code === 2) return asString(stderr) ?? '';
  const answer = asObject(code === 0 && tryParse(asString(stdout) ?? ''));
  if (answer.continue === false) return undefined;
  if (answer.decision === 'block') return asString(answer.reason) ?? '';
  return asString(asObject(answer.hookSpecificOutput).additionalContext) || undefined;
}
