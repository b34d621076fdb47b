import { closedWeb, drawn, mirrored, openWeb, spread, spun } from './drawing.ts';
import type { Web } from './web.ts';

/** The 16 wells of the 1981 preset, in order. Closed ones have 16 lanes and open ones 15. */
export function tempestWebs(): Web[] {
  return [
    closedWeb('circle', spun(16, '-1.95,-9.81'), '0,-2.6'),
    closedWeb('square', spun(4, '-8,-8 -4,-8 0,-8 4,-8'), '0,-2'),
    closedWeb('cross', spun(4, '-4.2,-9 0,-9 4.2,-9 4.2,-4.2'), '0,-1.4'),
    closedWeb(
      'peanut',
      mirrored('1.8,-4.2 5,-6.2 8.6,-5.2 10.5,-1.9 10.5,1.9 8.6,5.2 5,6.2 1.8,4.2'),
      '0,-1',
    ),
    closedWeb('four-armed key', spun(4, '-2,-10 2,-10 2.4,-5.4 5.4,-2.4'), '0,-0.5', 0.25),
    closedWeb('triangle', mirrored('0,-7 3.3,-7 6.7,-7 10,-7 8,-3.6 6,-0.2 4,3.2 2,6.6 0,10'), '0,-2'),
    closedWeb('clover', spun(4, '0,-4.6 3.6,-9.2 8.2,-8.2 9.2,-3.6'), '0,-0.6'),
    openWeb('V', spread('1.5,-9 2.8,-6.5 4,-4 5.2,-1.5 6.4,1 7.6,3.5 8.8,6 10,8.5'), '0,5'),
    openWeb('stairs', spread('2.1,-7 2.1,-3.6 5.1,-3.6 5.1,-0.4 8.1,-0.4 8.1,2.8 11.1,2.8 11.1,6'), '0,5.6'),
    openWeb('U', spread('1.7,-9 4.8,-7.8 7,-5.3 7.9,-2.2 8,0.8 8,3.8 8,6.8 8,9.8'), '0,2.5'),
    openWeb('flat', spread('0.7,0 2.1,0 3.5,0 4.9,0 6.3,0 7.7,0 9.1,0 10.5,0'), '0,15', 0.27),
    closedWeb(
      'heart',
      mirrored('0,-10 3.6,-7.4 6.9,-4.2 9.3,-0.4 10,4 8.3,7.7 4.9,8.9 1.9,7.2 0,4'),
      '0,-2.6',
    ),
    closedWeb('star', spun(8, '0,-10 2.6,-6.3'), '0,-1'),
    openWeb('waves', spread('0.9,0 2.3,-1 3.4,-2.6 5.1,-3.4 7,-3 8.5,-1.7 9.4,0.1 10,2.1'), '0,11', 0.25),
    openWeb(
      'jagged valley',
      drawn(
        '-10,8 -9.4,4.8 -9.2,1.6 -6.6,0.4 -6.4,-2.8 -3.8,-3 -2.8,-6 -0.4,-8 2,-6.2 2.8,-3.4 5.6,-3.8 6.4,-0.8 8.8,0.4 8.2,3.4 9.8,5.6 10,8.6',
      ),
      '0,6.5',
    ),
    closedWeb(
      'figure eight',
      drawn(
        '0,0 2,-3.6 5.4,-5.4 8.8,-3.8 10,0 8.8,3.8 5.4,5.4 2,3.6 0,0 -2,-3.6 -5.4,-5.4 -8.8,-3.8 -10,0 -8.8,3.8 -5.4,5.4 -2,3.6',
      ),
      '0,9.5',
      0.27,
    ),
  ];
}
