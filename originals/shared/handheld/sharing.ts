import { fail, text } from '../engine/check.ts';

/** The rule for a `shareUrl`: a web page or a file, or any address of the same kind as this page's own. */
export function checkAddress(value: unknown, field: string): string {
  const address = text()(value, field);
  const anyPage = 'https://example.invalid/';
  const protocols = ['https:', 'http:', 'file:', globalThis.location?.protocol];
  const isPage = URL.canParse(address, anyPage) && protocols.includes(new URL(address, anyPage).protocol);
  return isPage ? address : fail(field, 'the address of a page', value);
}

/** Where a link to `address` leads. Nothing is relative to a page such as `about:blank`, so there it is the page itself. */
export function pageAt(address: string | undefined): URL {
  const { baseURI } = document;
  return address && URL.canParse(address, baseURI) ? new URL(address, baseURI) : new URL(location.href);
}

/** Returns whether the browser allowed it. */
export async function copyText(value: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(value);
    return true;
  } catch {
    return false;
  }
}
