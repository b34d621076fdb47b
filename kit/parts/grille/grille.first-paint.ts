import type { FirstPaint } from '../../styles/first-paint.ts';
import { grilleStyles } from './grille.styles.ts';

export const firstPaint: FirstPaint = { styles: [grilleStyles], before: 'div' };
