import { html, type TemplateResult } from 'lit';

/** Line drawings on a grid of 24. The speeds are a leaf, a parachute, a snail, a hare and a bolt. */
const paths = {
  levels: 'M3 20h18V4h-6v5.5H9V15H3z',
  daily:
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5',
  calm: 'M4 20 14 10M7 17C4 9 11 3 21 3c0 10-6 17-14 14M12 12h5',
  steady: 'M3 11a9 8 0 0 1 18 0zl9 10 9-10M12 11v10',
  slow: 'M2 20h14c3 0 4-2 4-5v-4M20 11l-2-4M20 11l2.5-3.5M9.5 20a6.5 6.5 0 1 1 6-7c.3 4-6 5.5-7 1.5-.4-1.5 1-2.3 2-1.7',
  medium: 'M8.5 11C5 3 9 0 11 10h2c2-10 6-7 2.5 1 5 3 3.5 10-3.5 10S3.5 14 8.5 11M10 15v.5M14 15v.5',
  fast: 'M14 2 5 14h6l-1 8 9-12h-6z',
  look: 'M12 3a9 9 0 1 0 0 18c3 0 1-3 2-4.5s7 .5 7-5C21 7 17 3 12 3M7.5 13v.1M9 8.5v.1M13.5 7.3v.1M16.8 10.8v.1',
  hint: 'M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4',
  share: 'M21 3 3 10l7.5 3.5L14 21zM10.5 13.5 21 3',
  turn: 'M19.5 13.5a7.7 7.7 0 1 1-1.7-6.6L20 9.5M20.5 4v5.5H15',
};

export function icon(name: keyof typeof paths, size = 19): TemplateResult {
  return html`<svg
    viewBox="0 0 24 24"
    width=${size}
    height=${size}
    fill="none"
    stroke="currentColor"
    stroke-width="2"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d=${paths[name]} />
  </svg>`;
}

/** Marks a level that is cleared. */
export const star = html`<svg
  viewBox="0 0 24 24"
  width="11"
  height="11"
  fill="currentColor"
  aria-hidden="true"
>
  <path d="m12 2 3 6.5 7 1-5 5 1.2 7-6.2-3.4-6.2 3.4L7 14.5l-5-5 7-1z" />
</svg>`;
