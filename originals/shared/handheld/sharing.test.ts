import { afterEach, expect, it, vi } from 'vitest';
import { checkAddress, copyText, pageAt } from './sharing.ts';

function visit(page: string, baseURI = page) {
  vi.stubGlobal('location', new URL(page));
  vi.stubGlobal('document', { baseURI });
}
afterEach(() => vi.unstubAllGlobals());

it.each(['https://example.com/play', 'play/', '?lang=cy', 'file:///games/zap.html'])(
  'takes %s',
  (address) => {
    expect(checkAddress(address, 'shareUrl')).toBe(address);
  },
);

it.each(['javascript:void 0', 'mailto:a@example.com', 'localhost:3000/play', 'https://'])(
  'refuses %s',
  (address) => {
    expect(() => checkAddress(address, 'shareUrl')).toThrow('shareUrl must be the address of a page');
  },
);

it("takes the page's own address, whatever its kind", () => {
  visit('about:srcdoc');
  expect(checkAddress('about:srcdoc', 'shareUrl')).toBe('about:srcdoc');
});

it.each([
  ['play/', 'https://example.com/games/', undefined, 'https://example.com/games/play/'],
  ['play/', 'about:srcdoc', 'https://example.com/', 'https://example.com/play/'],
  [undefined, 'https://example.com/a/b?c', 'https://example.com/', 'https://example.com/a/b?c'],
  [undefined, 'about:blank', undefined, 'about:blank'],
  ['play/', 'about:blank', undefined, 'about:blank'],
  ['https://example.com/play', 'about:blank', undefined, 'https://example.com/play'],
])('finds %s from %s', (address, page, base, expected) => {
  visit(page, base);
  expect(pageAt(address).href).toBe(expected);
});

it('says whether text was copied', async () => {
  const writeText = vi.fn().mockResolvedValueOnce(undefined).mockRejectedValueOnce(new Error('Denied'));
  vi.stubGlobal('navigator', { clipboard: { writeText } });
  expect([await copyText('a'), await copyText('b')]).toEqual([true, false]);
  expect(writeText.mock.calls).toEqual([['a'], ['b']]);
});
