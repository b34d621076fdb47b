import type { FirstPaint } from '../../styles/first-paint.ts';
import { windowStyles } from '../../styles/window.styles.ts';
import { scopeStyles } from './scope.styles.ts';

export const firstPaint: FirstPaint = { styles: [windowStyles, scopeStyles] };
