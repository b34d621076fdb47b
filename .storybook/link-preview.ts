import manifest from '../package.json' with { type: 'json' };

/** What a chat or a feed shows for a link to the site. Some want the picture's whole address, which `SITE_URL` gives. */
export function linkPreview(): string {
  const site = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '';
  return `<meta name="description" content="${manifest.description}" />
<meta property="og:title" content="Detent" />
<meta property="og:description" content="${manifest.description}" />
<meta property="og:image" content="${site}images/games.jpg" />
<meta name="twitter:card" content="summary_large_image" />`;
}
