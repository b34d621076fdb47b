import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { guideLinkAddress } from './addresses.ts';
import { colour } from './highlight.ts';

export function highlighted(code: string, language: string): unknown {
  return unsafeHTML(colour(code, language));
}

function parser(images: Record<string, string> = {}): Marked {
  return new Marked({
    walkTokens(token) {
      if (token.type === 'image') token.href = images[token.href as string] ?? token.href;
    },
    renderer: {
      code: ({ text, lang }) => `<pre class="listing" tabindex="0"><code>${colour(text, lang)}</code></pre>`,
      link({ href, tokens }) {
        const address = guideLinkAddress(href);
        const text = this.parser.parseInline(tokens);
        return address ? `<a href="${address.replaceAll('"', '%22')}">${text}</a>` : text;
      },
    },
  });
}

/** Descriptions write tags such as <dt-key> in running text, and mean them as text. */
const descriptions = parser().use({ renderer: { html: ({ text }) => colour(text) } });

/** One line of the project's own prose. Never a visitor's text. */
export function inline(text: string): unknown {
  return unsafeHTML(descriptions.parseInline(text, { async: false }));
}

export function paragraphs(text: string): unknown {
  return unsafeHTML(descriptions.parse(text, { async: false }));
}

/** A whole docs/ page. `images` gives the served address of each picture that it links to. */
export function guideMarkup(text: string, images: Record<string, string>): unknown {
  const markup = parser(images).use(gfmHeadingId()).parse(text, { async: false });
  return unsafeHTML(
    markup
      .replace(
        /(<img[^>]*\ssrc=")([^"]+)/g,
        (_, start: string, link: string) => start + (images[link] ?? link),
      )
      .replace(/<th[^>]*><\/th>/g, '<td></td>')
      .replaceAll('<table>', '<div class="scroller" tabindex="0"><table>')
      .replaceAll('</table>', '</table></div>'),
  );
}
