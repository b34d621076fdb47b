import type { Sprite } from '../../../shared/game.ts';
import type { FindKind } from '../../engine/types.ts';
import { art } from './legend.ts';

/** Three sticks under a band, with the cap on top. The fuse is drawn above it. */
export const charge = art(`
  .....kvk.....
  .kkkkkekkkkk.
  kmstkmstkmstk
  kprMkprMkprMk
  kprrkprrkprrk
  kvveeeeeeeeak
  kaaaaaaaaaaak
  krrrkrrrkrrrk
  krrrkrrrkrrMk
  krrMkrrMkrMMk
  .kkk.kkk.kkk.`);

/** The fuse, from the cap outward, as pixels of the cell. */
export const fusePath = [
  [7, 4],
  [7, 3],
  [8, 2],
  [9, 1],
  [10, 1],
  [11, 1],
  [12, 2],
  [13, 3],
] as const;

export const sparks = [art('..o.. ..y.. oywyo ..y.. ..o..'), art('o...y .ymy. .mwm. .ymy. y...o')];

export const plate = art(`
  .kkkkkkkkkkkkkk.
  kwvvvvvvvvvvvvek
  kvaeeeeeeeeeeaak
  kveNNNNNNNNNNeak
  kvNNNNNNNNNNNNak
  kvNNNNNNNNNNNNak
  kvNNNNNNNNNNNNak
  kvNNNNNNNNNNNNak
  kvNNNNNNNNNNNNak
  kvNNNNNNNNNNNNak
  kvNNNNNNNNNNNNak
  kvNNNNNNNNNNNNak
  kveNNNNNNNNNNeak
  kvaeeeeeeeeeeaak
  keaaaaaaaaaaaaak
  .kkkkkkkkkkkkkk.`);

export const finds: Readonly<Record<FindKind, Sprite>> = {
  cross: art(`
    ....rr....
    ...royr...
    ....yy....
    .r.oymo.r.
    royymwyyor
    royywmyyor
    .r.omyo.r.
    ....yy....
    ...ryor...
    ....rr....`),
  canister: art(`
    ....vv....
    ...veea...
    ..prrrrM..
    ..srrrrM..
    ..wwwwve..
    ..wwwwve..
    ..prrrrM..
    ..prrrrM..
    ..rrrrMM..
    ...MMMM...`),
  boot: art(`
    ..mmmmy...
    ..yyyyo...
    ..yyywo...
    C.yyyyo...
    ..yyywo...
    C.yyyyyo..
    ..yyyyymy.
    ..oyyyyyyo
    ..oooooooo
    ..vv.vvvvv`),
  nugget: art(`
    .......w..
    ...mmy.ww.
    ..mwmyyw..
    .mmmyyyyo.
    .myyyymyo.
    myyoymyyoo
    yyyyoyyoon
    oyyyooyonn
    .ooooonnn.
    ..nnnnn...`),
};

export const shaft = art(`
  ....cccc....
  ..ccyccycc..
  .cckyyyykcc.
  .ckkykkykkc.
  kkkkooookkkk
  kkkkokkokkkk
  kkkkttttkkkk
  kkkknkknkkkk
  .kkknnnnkkk.
  .kkkukkukkk.
  ..kkuuuukk..
  ....kkkk....`);

export const hatchRim = art(`
  .....kkkkkk.....
  ...kkvvvvvvkk...
  ..kvve....eeek..
  .kvv........eak.
  .kve........eak.
  kve..........eak
  kv............ak
  kv............ak
  kv............ak
  kv............ak
  kve..........aak
  .kee........aak.
  .kee........aak.
  ..keea....aaak..
  ...kkaaaaaakk...
  .....kkkkkk.....`);

export const lid = art(`
  ....kkkk....
  ..kkvvvekk..
  .kvwveeeeak.
  .kvveMMeeak.
  kvverrrMeeak
  kveMreerMeak
  kveMreerMeak
  keeerrrMeaak
  .keeeMMeaak.
  .kaeeeeaaak.
  ..kkaaaakk..
  ....kkkk....`);

export const glint = art('..m.. ..w.. mwwwm ..w.. ..m..');

export const minerStruck = art(`
  ................
  .....kkkkkk.....
  ....knnnnnuk....
  .kk.knssssuk.kk.
  ksskswksswkskssk
  ksskswwsswwskssk
  .kbksnnnnnnskbk.
  .kbbksskksskbbk.
  ..kbbkskkskbbk..
  ...kbbrrrrbbk...
  ....kCbrrbNk....
  ....kbbbbbNk....
  ....kNNyyNNk....
  ...kbbbkkbbNk...
  ..ktnnk..ktnnk..
  ...kkk....kkk...`);

export const minerDown = art(`
  ................
  ................
  ................
  ................
  ................
  ................
  ................
  ................
  ..kkkk.......kk.
  .knsssk.kkk.ktnk
  knsksnkkbbbkktnk
  knsssnrbCbbNbbnk
  knsksnrbbbbybbnk
  kunsssrbssNNNNuk
  .kuuttkNkkkkkkk.
  ..kkkk.k........`);

export const helmet = art(`
  ...kkkk...
  ..kyeeok..
  .kmewweok.
  .kyewweok.
  kyyyeeyook
  kyyyyyyook
  .kkkkkkkk.`);
