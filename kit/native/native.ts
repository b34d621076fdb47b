import { choiceStyles } from './choices.styles.ts';
import { fieldStyles } from './fields.styles.ts';
import { surfaceStyles } from './surface.styles.ts';
import { textStyles } from './text.styles.ts';

/** The text of `detent/native.css`. It is in a layer, so that any rule of the page's own wins. */
export const nativeCss = `@layer detent {${[surfaceStyles, textStyles, fieldStyles, choiceStyles].join('')}}`;
