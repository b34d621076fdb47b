import type { PartDescription } from './description.ts';

/** Every part's description, for a page. In Node, use `readParts`. */
export const parts = Object.values(
  import.meta.glob<PartDescription>('../*.description.ts', { eager: true, import: 'description' }),
);
