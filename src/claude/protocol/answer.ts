/** The main agent's last words. A reply that was cut at the output limit is continued by the next. */
export class Answer {
  text = '';
  #reply: unknown;
  /** Whether nothing has happened since the last text that could have asked for a new answer. */
  #isOpen = false;

  add(reply: unknown, text: string): void {
    if (!text.trim()) return;
    if (reply === this.#reply) this.text += `\n${text}`;
    else this.text = this.#isOpen ? this.text + text : text;
    [this.#reply, this.#isOpen] = [reply, true];
  }

  /** The next reply starts a new answer. */
  close(): void {
    this.#isOpen = false;
  }
}
