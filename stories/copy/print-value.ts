export const lineWidth = 90;

export function indent(text: string, levels = 1): string {
  return text.replace(/^(?=.)/gm, '  '.repeat(levels));
}

/** Joins what is there, so that a caller can list optional pieces in place. */
export function joinPresent(separator: string, pieces: (string | false | undefined)[]): string {
  return pieces.filter(Boolean).join(separator);
}

/** Safe inside an HTML or Vue script element too, which "</script" or "<!--" would derail. */
function printString(text: string): string {
  const escaped = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (match) => ({ '\\"': '"', "'": "\\'" })[match] ?? match)
    .replace(/<(?=\/|!--)/g, '\\x3c');
  return `'${escaped}'`;
}

function printKey(key: string): string {
  if (key === '__proto__') return `[${printString(key)}]`;
  return /^[A-Za-z_$][\w$]*$/.test(key) ? key : printString(key);
}

export function printList(open: string, items: string[], close: string, padding: string): string {
  if (items.length === 0) return open + close;
  const inline = open + padding + items.join(', ') + padding + close;
  if (inline.length <= lineWidth - 30 && !inline.includes('\n')) return inline;
  return `${open}\n${indent(items.map((item) => `${item},`).join('\n'))}\n${close}`;
}

/** JSON data as a person would write it in JavaScript. */
export function printValue(value: unknown): string {
  if (typeof value === 'string') return printString(value);
  if (Array.isArray(value)) return printList('[', value.map(printValue), ']', '');
  if (typeof value !== 'object' || value === null) return String(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return printList(
    '{',
    entries.map(([key, item]) => `${printKey(key)}: ${printValue(item)}`),
    '}',
    ' ',
  );
}
