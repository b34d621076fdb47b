export function guideId(name: string): string {
  return `guides-${name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}`;
}

/** The address that the visitor sees. The preview's frame has one of its own, which keeps stale parameters. */
export function visibleAddress(): URL {
  const own = new URL(location.href);
  try {
    const outer = new URL(window.parent.location.href);
    return outer.searchParams.has('path') ? outer : own;
  } catch {
    // Embedded on another origin.
    return own;
  }
}

/** Relative to the Storybook, so that links work under any path. */
export function docsAddress(id: string): string {
  return `./?path=/docs/${id}--docs`;
}

export function storyAddress(id: string): string {
  return `./?path=/story/${id}`;
}

/** Where a link in a docs/ page leads in the Storybook. A link to a source file leads nowhere there. */
export function guideLinkAddress(link: string): string | undefined {
  if (/^(https?:|mailto:|#|\.\/\?path=|\.\/[\w-]+\/$)/.test(link)) return link;
  const [, file = '', hash = ''] = /^([^#]*)(#.*)?$/.exec(link) ?? [];
  if (file === '../README.md') return docsAddress('welcome');
  const name = /^(?:\.\/|\.\.\/docs\/)?([^/]+)\.md$/.exec(file)?.[1];
  return name && docsAddress(guideId(name)) + hash;
}
