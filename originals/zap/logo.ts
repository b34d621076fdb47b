import { html } from 'lit';

/** The A is the triangle that marks yellow, with red's circle in it, and the bowl of the P is half a capsule. */
export const logo = html`<svg height="20" viewBox="-1 0 63 20" fill="currentColor" aria-hidden="true">
  <path
    fill-rule="evenodd"
    d="M3 1h18L10.5 14.5H18L16.5 19H-.5L10 5.5H1.5zM29.5 1h4L43 19H20zm2 9.5a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 0 0 0-5.2M45 1h10a6.5 6.5 0 0 1 0 13h-5v5h-5zm5 4.5v4h5a2 2 0 0 0 0-4z"
  />
</svg>`;
