import type { FirstPaint } from '../../styles/first-paint.ts';
import { trayStyles } from './tray.styles.ts';

export const firstPaint: FirstPaint = { styles: [trayStyles] };
