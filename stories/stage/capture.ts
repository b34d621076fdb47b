/**
 * Whether pictures are being taken, by Chromatic or through an address with `capture` in its query.
 * Whatever moves or varies by itself must then stand still.
 */
export const underCapture =
  navigator.userAgent.includes('Chromatic') || new URLSearchParams(location.search).has('capture');

/** The options with which a game looks the same for everyone. */
export const repeatable = { seed: 7, storage: 'off' };
