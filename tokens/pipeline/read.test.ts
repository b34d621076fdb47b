import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { maxFileBytes, parseJson, readText } from './read.ts';

const json = { café: { $value: '#ffcc00', $description: "it's at https://example.com/* {[" } };
const text = JSON.stringify(json, null, 2);
const read = (content: string | Uint8Array) =>
  parseJson(readText(Buffer.from(content), 'brand.json'), 'brand.json');

it.each<[string, string | Buffer]>([
  ['a byte-order mark', `\ufeff${text}`],
  ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['a Markdown fence', `\`\`\`json\n${text}\n\`\`\`\n`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['comments', `// the brand's {\n${text.replace('{', '{ /* "[ */')} // end`],
  ['a comment after a trailing comma', text.replace(/\n\s*\}/g, ', // }\n}')],
  ['trailing commas', text.replace(/\n\s*\}/g, ',}')],
])('reads the same with %s', (_, content) => {
  expect(read(content)).toEqual(json);
});

it.each([
  ['UTF-16 LE with no mark', Buffer.from(text, 'utf16le')],
  ['UTF-16 BE with no mark', Buffer.from(text, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(text, 'latin1')],
])('keeps every value, though not an accent, in %s', (_, content) => {
  expect(read(content)).toEqual({ 'caf\ufffd': json.café });
});

it('says where a file stops being JSON', () => {
  expect(() => read('{\n  "a": 1\n  "b": 2\n}')).toThrow(
    /^brand\.json: it is not valid JSON: .* line 3, column 3$/,
  );
  for (const source of ['[,]', '[1,,]', '[1/**/2]']) expect(() => read(source)).toThrow('not valid JSON');
  expect(() => read(' \n')).toThrow('brand.json: it is empty');
});

it('takes 64 levels and refuses 65', () => {
  const nested = (depth: number) => `${'['.repeat(depth)}"${'['.repeat(99)}"${']'.repeat(depth)}`;
  expect(read(nested(64))).toHaveLength(1);
  expect(() => read(nested(65))).toThrow('nested past the limit of 64 levels');
});

it('reads a very long string of escapes', () => {
  expect(read(JSON.stringify(['"['.repeat(2e5)]))).toHaveLength(1);
});

it('takes 20 MB and refuses more', () => {
  expect(read('{}'.padEnd(maxFileBytes))).toEqual({});
  expect(() => read('{}'.padEnd(maxFileBytes + 1))).toThrow('larger than the limit of 20 MB');
});

it('agrees with JSON.parse, with or without a comment', async () => {
  await fc.assert(
    fc.property(fc.json({ maxDepth: 5 }), fc.constantFrom('', '// note\n'), (source, comment) => {
      expect(JSON.stringify(read(comment + source))).toBe(JSON.stringify(JSON.parse(source)));
    }),
    { seed: 1 },
  );
});
