import type { Plugin } from 'vite';

/** Resolves Lit as it ships. Its development build announces itself with a warning on every page. */
export function productionLit(): Plugin {
  return {
    name: 'detent:production-lit',
    configEnvironment(name, { resolve }) {
      if (name !== 'client' || !resolve) return;
      resolve.conditions = resolve.conditions?.filter((condition) => !condition.includes('development'));
    },
  };
}
