import { html } from 'lit';

/** A hand mirror, and the name with its second R reflected. */
export const logo = html`<svg
  height="20"
  viewBox="0 0 90 20"
  fill="none"
  stroke="currentColor"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path
    stroke-width="1.9"
    d="M8 1a5.5 6.5 0 1 0 .01 0zM8 14v5M21 11V1l5 7 5-7v10M36 1v10M41 11V1h4a3 3 0 0 1 0 6h-4m4 0 3.5 4M60.5 11V1h-4a3 3 0 0 0 0 6h4m-4 0L53 11M69.7 1a4.7 5 0 1 0 .01 0zM79 11V1h4a3 3 0 0 1 0 6h-4m4 0 3.5 4"
  />
  <path
    stroke-width="1.1"
    d="m5.5 7 3-3M6.5 10l4-4M20.6 14.5v5h1.6a2.5 2.5 0 0 0 0-5zM33.8 14.5h-3.6v5h3.6m-3.6-2.5h3M39.4 14.5v5H43M48.4 14.5v5M53.8 14.5l2.4 5 2.4-5M67.6 14.5H64v5h3.6M64 17h3M73.2 19.5v-5h2.2a1.5 1.5 0 0 1 0 3h-2.2m2.2 0 1.6 2M82.2 14.5l2.4 3 2.4-3m-2.4 3v2"
  />
</svg>`;
