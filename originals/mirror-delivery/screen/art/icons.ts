import type { Sprite } from '../../../shared/game.ts';
import type { Brush } from '../../editor/draft.ts';
import { draw } from './drawing.ts';

/** The editor's brushes, 12 pixels square. */
export const brushIcons: Record<Brush, Sprite> = {
  platform: draw('. . . wwwwwwwwwwww vvvvvsvvvvvs eeeeeseeeees ssssssssssss .sss....sss. ..s......s..'),
  ladder: draw('..y......t.. ..yyyyyyyt.. ..ylllllly.. ..y......t.. '.repeat(3)),
  roof: draw(
    '. ....oooo.... ...rrarrr... ...aaaaaa... ..rrrarrar.. ..aaaaaaaa.. .rrarrrarrr. .aaaaaaaaaa. rrrrarrrarrr tttttttttttt',
  ),
  wall: draw('lllllulllllu lllllulllllu uuuuuuuuuuuu llulllllulll llulllllulll uuuuuuuuuuuu '.repeat(2)),
  zone: draw(
    `....mmmm.... ..mmyyyymm.. ..mmmmmmmm.. ${'..migggggm.. ..migpgpgm.. '.repeat(2)} ..miggggym.. ${'..migpgpgm.. '.repeat(2)} ..rrrrrrrr..`,
  ),
  nest: draw(
    '. . ...wz..wz... ..wzzzwzzz.. t.zzbzzbzz.t ltyttlyttltl .lltyttltyl. ..ulltytlu.. ...uuuuuu...',
  ),
  dispenser: draw(
    '.....rr..... ...vwzzze... ..vwqzyyze.. ..viqrryie.. ...vybqoe... ...rrrrra... ...qrvvra... ...qrvvra... ...qrrrra... ...qkyyka... ..qrrrrraa..',
  ),
  empty: draw(
    '. .......qq... ......qqqr.. .....qqqqqr. ....qqqqqrr. ...wwqqqrr.. ..wwwwqrr... ..vwwwvr.... ...vwvv..... ....vv.eeee.',
  ),
  luke: draw(
    '...bbbbb.... ..bzzbbbb... ..bzbbbywb.. ..nnnnnnnnnn ..llttttt... ..lfffkfkf.. ..tfffkfkff. ...tfqffff.. ....tffll... ...yynnyy... ..myyyyyyo..',
  ),
  crow: draw(
    '. ...eeee..... ..ecccce.... .eccwwcce... .eccwkcyyy.. .ecccccyyyyy .ecccccooo.. eccccccce... ecxxcccce... eccxxccce...',
  ),
  pile: draw(`. mttttttttttl ${'tlzwummmmmtl tlwzummkmmtl '.repeat(3)} tttttttttttl lullllllllu.`),
  granny: draw(
    '...vww...... ..vwwww..... ...evv...... ..wwwwwww... .vwwffffww.. .vwkkkfkkk.. .efkzkkkzk.. .efkkkfkkkf. ..tfqffffff. ...tffaaf... ..qqqwwyq...',
  ),
};
