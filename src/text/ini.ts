const BLANK_OR_COMMENT = /^\s*([#;]|$)/;
/** Such as `[pytest]`, with or without a comment after it. */
const SECTION_HEADER = /^\[(.*)\]\s*([#;].*)?$/;
/** Splits `key = value` and `key: value` at the first separator after a key that is not empty. */
const SEPARATOR = /(?<=.)[=:](.*)/s;

/**
 * The values of an INI file by `section.key`, or by `key` above the first section. A line that is indented further than
 * the key above it continues that key's value. The values of a repeated key are joined by line feeds.
 */
export function readIni(text: string): Record<string, string> {
  const values = new Map<string, string>();
  const append = (name: string, value: string): void => {
    const earlier = values.get(name);
    values.set(name, earlier ? `${earlier}\n${value}` : value);
  };

  let section = '';
  let key = '';
  let keyIndent = 0;
  for (const line of text.split(/\r\n?|\n/)) {
    if (BLANK_OR_COMMENT.test(line)) continue;
    const content = line.trim();
    const indent = line.search(/\S/);
    const continuesValue = key !== '' && indent > keyIndent;
    if (continuesValue) {
      append(key, content);
      continue;
    }
    const header = SECTION_HEADER.exec(content)?.[1];
    if (header !== undefined) {
      section = `${header.trim()}.`;
      key = '';
      continue;
    }
    const [name = '', value = ''] = content.split(SEPARATOR);
    key = section + name.trim();
    keyIndent = indent;
    append(key, value.trim());
  }
  return Object.fromEntries(values);
}
