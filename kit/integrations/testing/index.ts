/** `detent/testing`: what a visual test needs, with any runner. */
export { looks, looksOf, setLook, type Look } from './looks.ts';
export { settle, type SettleOptions } from './settle.ts';
