/** A play function's `waitFor` and `findBy` would give up after a second, which a busy machine can spend on one import. */
import { configure } from 'storybook/test';

configure({ asyncUtilTimeout: 30_000 });
