import type { FileSource } from '../../stories/copy/install.ts';
import type { Snippet } from '../../stories/copy/snippets.ts';

/** The preview sends this whenever a story is drawn, so the panels follow its controls and the toolbar. */
export const copyEvent = 'detent/copy';

export interface CopyMessage {
  storyId: string;
  /** The same snippets, with the plain HTML loading its files from each place. */
  snippets: Record<FileSource, Snippet[]>;
  prompt: string;
}
