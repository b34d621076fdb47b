/** Where a file of the manual will be served, if `SITE_URL` says. Many chat apps show a link's picture only by its whole address. */
export function wholeAddress(file: string): string | undefined {
  return process.env.SITE_URL ? process.env.SITE_URL.replace(/\/?$/, '/') + file : undefined;
}
