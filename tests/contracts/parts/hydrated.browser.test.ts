/** The other contracts again, on parts that a server drew, with Lit's hydration loaded first as it must be. */
import '@lit-labs/ssr-client/lit-element-hydrate-support.js';
import { describe } from 'vitest';
import { drawOnServer } from '../../support/workbench.ts';

drawOnServer();

describe('hydrated', async () => {
  await import('./forms.browser.test.ts');
  await import('./twins.browser.test.ts');
  await import('./ranges.browser.test.ts');
  await import('./libraries.browser.test.ts');
});
