/** Thrown for what the user must fix before the run may start. */
export class Refused extends Error {
  readonly faults: string[];

  constructor(...faults: string[]) {
    super(faults.join(' '));
    this.faults = faults;
  }
}
