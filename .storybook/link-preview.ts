import manifest from '../package.json' with { type: 'json' };
import { wholeAddress } from '../scripts/site-address.ts';

const picture = 'images/games.jpg';

/** What a chat or a feed shows for a link to the site. */
export function linkPreview(): string {
  return `<meta name="description" content="${manifest.description}" />
<meta property="og:title" content="Detent" />
<meta property="og:description" content="${manifest.description}" />
<meta property="og:image" content="${wholeAddress(picture) ?? picture}" />
<meta name="twitter:card" content="summary_large_image" />`;
}
