import hljs from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import css from 'highlight.js/lib/languages/css';
import json from 'highlight.js/lib/languages/json';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';

// TypeScript's grammar reads JavaScript too, and HTML looks for it under that name.
for (const [name, grammar] of Object.entries({ bash, css, json, javascript: typescript, xml })) {
  hljs.registerLanguage(name, grammar);
}
hljs.registerAliases(['js', 'jsx', 'tsx', 'typescript'], { languageName: 'javascript' });
hljs.registerAliases(['svelte', 'vue'], { languageName: 'xml' });
hljs.registerLanguage('text', () => ({ contains: [] }));

/** Code as HTML: escaped, and coloured if the language is known. */
export function colour(code: string, language = ''): string {
  return hljs.highlight(code, { language: hljs.getLanguage(language) ? language : 'text' }).value;
}
