/** The main agent's last words. A reply that was cut at the output limit is continued by the next. */
export class LastAnswer {
  text = '';
  /** Whether the agent has done nothing since, and has not been sent back. */
  isLast = false;
  #reply: unknown;
  /** Whether the next reply would continue this text, rather than replace it. */
  #isOpen = false;

  add(reply: unknown, text: string): void {
    if (!text.trim()) return;
    if (reply === this.#reply) this.text += `\n${text}`;
    else if (this.#isOpen) this.text += text;
    else this.text = text;
    this.#reply = reply;
    this.#isOpen = true;
    this.isLast = true;
  }

  /** Keeps the text, but marks it as old: the agent has since called a tool or been sent back. */
  outdate(): void {
    this.#isOpen = false;
    this.isLast = false;
  }

  /** The next reply starts a new answer. */
  close(): void {
    this.#isOpen = false;
  }
}
