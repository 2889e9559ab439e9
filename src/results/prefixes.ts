// Task runners and Docker Compose put a label before each line, to show which package or service printed it.

const NAME = String.raw`[A-Za-z@][\w@/.#-]*`;
const LABEL_FORMS = [
  // `web-1  | `
  String.raw`${NAME}(?::[\w:.-]+)? +\| `,
  // `[web] ` and `[web]: `
  String.raw`\[[\w@][\w@/.:# -]*\]:? `,
  // `web: `, `web:test: ` and `packages/web test: `
  String.raw`${NAME}(?:[: ][\w:.-]+)?: `,
];
const LABEL = new RegExp(`^(?:${LABEL_FORMS.join('|')})`);
/** A prefix that names no package: a time (`12:00:01 `), the step of a Docker build (`#8 1.25 `), or Yarn's code. */
const STAMP = /^(?:\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]?|#\d+ \d+\.\d+|➤ YN0000:) /;
/** Log levels and stream names, such as `[info] `, look like labels but name no package. */
const LOG_LEVEL = /^\[?(?:log|trace|debug|info|warn(?:ing)?|\w*error|fatal|std(?:out|err))\W* $/i;
const MAX_PREFIXES_IN_A_LINE = 3;

export interface LineReading {
  /** Empty for the whole line. */
  prefix: string;
  text: string;
}

/**
 * Returns the whole line, and then the rest of the line after each possible label. All of them must be tried, because
 * a runner's own text, such as `Tests: `, also looks like a label.
 */
export function readingsOf(line: string): LineReading[] {
  let reading = { prefix: '', text: line.replace(STAMP, '') };
  const readings = [reading];
  while (readings.length <= MAX_PREFIXES_IN_A_LINE) {
    const label = LABEL.exec(reading.text)?.[0];
    if (!label || LOG_LEVEL.test(label)) break;
    // Labels are padded to the length of the longest one, which may differ between runs.
    const unpadded = label.replace(/ +(?= |\])/g, '');
    reading = { prefix: reading.prefix + unpadded, text: reading.text.slice(label.length).replace(STAMP, '') };
    readings.push(reading);
  }
  return readings;
}
