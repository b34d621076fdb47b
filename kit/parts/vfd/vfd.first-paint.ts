import type { FirstPaint } from '../../styles/first-paint.ts';
import { windowStyles } from '../../styles/window.styles.ts';
import { vfdStyles } from './vfd.styles.ts';

export const firstPaint: FirstPaint = { styles: [windowStyles, vfdStyles] };
