import { buildTokens } from '../tokens/pipeline/build.ts';

try {
  for (const warning of await buildTokens()) console.warn(warning);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
