import type { CaseSize, Size } from '../shared/game.ts';

/** For a narrow window or a tablet: the same case, with the street at four fifths of its size. */
export const smallDesktop: Size = { width: 880, height: 446 };

export const caseSize: CaseSize = {
  width: 1036,
  height: 536,
  others: [
    smallDesktop,
    { width: 688, height: 344 },
    { width: 624, height: 344 },
    { width: 344, height: 624 },
  ],
};

export function isDesktop({ width }: Size): boolean {
  return width >= smallDesktop.width;
}
