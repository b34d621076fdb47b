import type { FirstPaint } from '../../styles/first-paint.ts';
import { windowStyles } from '../../styles/window.styles.ts';
import { lcdStyles } from './lcd.styles.ts';

export const firstPaint: FirstPaint = { styles: [windowStyles, lcdStyles] };
