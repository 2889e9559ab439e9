/** A text file as the work found it and as it left it. Undefined where there is no file. */
export interface TextChange {
  path: string;
  before: string | undefined;
  after: string | undefined;
}
