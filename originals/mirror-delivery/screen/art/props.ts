import { draw } from './drawing.ts';

/** Its weight is written on the label, beside the glass that shows between the slats. */
export const crate = draw(`
  mttttttttttttl
  tlllllllllllll
  tlzwzummmmmmtl
  tlwzzummmmmmtl
  tlzzwummmmmmtl
  tlzwzummmmmmtl
  tlwzbummmmmmtl
  tlzbbummmmmmtl
  tlbbzummmmmmtl
  tttttttttttttl
  lulllllllllluu`);

export const mirror = draw(`
  ..yyy
  .yzwzo
  yzwzzzo
  ywzzzwo
  yzzzwzo
  yzzwzbo
  .yzbbo
  ..ooo
  .ooooo`);

export const dispenser = draw(`
  .....rrrr.....
  ....vwwvve
  ..vwzzzzzzve
  .vwzzzzzzzzze
  .wwzqqzzyyzze
  .wziqqrryyiie
  .vyyiirrqqiie
  .vyyiibbqqooe
  ..vrrqbbyyoe
  ...eeeeeeee
  ..rqqrrrrrra
  ...qrrvvrra
  ...qrvkwvra
  ...qrrvvrra
  ...qrrrrrra
  ...qrkkkkra
  ..qrrkyykrra
  .qrrrrrrrrraa
  .aaaaaaaaaaaa`);

export const nest = draw(`
  t..................t
  .tt.l..........l.tt
  ltyttlytttlttyttlttl
  .lltyttlltyttlltyll
  t.ulltyttlltyttllu.t
  ...uulllttlllluuu
  .....uuuuuuuuuu`);

export const eggs = draw(`
  .wz...wz..
  wzzz.wzzz
  zzbz.zbzz
  zzzz.zzzz`);

export const door = draw(`
  ........mmmmmmmmmm........
  .....mmmmvvvvvvvvmmmm.....
  ...mmmvvyyyuyyuyyyvvmmm...
  ..mmvvyuyymuymuymyuyvvmm..
  .mmvyyyyuyyuyyuyyuyyyyvmv.
  .mvyymyyyuyuyyuyuyyymyyvv.
  .mvuuuuuuuuuuuuuuuuuuuuvv.
  .mvpiiiiiiiiiiiiiiiiiipvv.
  ${'.mvpiggggggggggggggggppvv. '.repeat(2)}
  .mvpiggpppppggpppppggppvv.
  ${'.mvpiggpgggiggpgggiggppvv. '.repeat(5)}
  .mvpiggpiiiiggpiiiiggppvv.
  .mvpiggggggggggggggggppvv.
  .mvpigggggyyyyyygggymppvv.
  .mvpigggggooooooggggoppvv.
  .mvpiggggggggggggggggppvv.
  .mvpiggpppppggpppppggppvv.
  ${'.mvpiggpgggiggpgggiggppvv. '.repeat(4)}
  .mvpiggpiiiiggpiiiiggppvv.
  ${'.mvpiggggggggggggggggppvv. '.repeat(2)}
  .mvppppppppppppppppppppvv.
  rrrrrrrrrrrrrrrrrrrrrrrrrr
  aaaaaaaaaaaaaaaaaaaaaaaaaa`);

export const sight = draw(`
  ......rrrrr
  ....rrrrwrrrr
  ...rr...w...rr
  ..rr....w....rr
  .rr...........rr
  .r.............r
  rr.............rr
  rr.............rr
  rwww....r....wwwr
  rr.............rr
  rr.............rr
  .r.............r
  .rr...........rr
  ..rr....w....rr
  ...rr...w...rr
  ....rrrrwrrrr
  ......rrrrr`);

export const lamp = draw(`
  ....c....
  ..ccccc..
  .ccccccc.
  ..cymyc..
  ..cmwmc..
  ..cymyc..
  ...ccc...
  ..csccc..
  ${'....c.... '.repeat(22)}
  ${'...scc... '.repeat(7)}
  ..scccc..`);

export const arrow = draw('..myo.. ..myo.. ..myo.. mmmyyyo .myyyo. ..yyo.. ...o...');
export const candy = draw('q..qwq..q qqqwqrqqq qrqqrwqrq q..rwq..q');
export const crumbs = draw('....q..... .w..rq..m. qr.m..wq.q');
export const shot = draw('..w.. ..w.. .www. wwwwv wwwvv .vve.');
export const splat = draw('w...w...w ..w.w.w.. .wwwwwwv. wwvwwwvvw');
export const star = draw('..y.. .ymy. ymwmy .ymy. ..y..');
export const feather = draw('...ss .sscc scck. ck...');
export const shard = draw('w... zw.. zzw. bzzw');
export const plank = draw('ttttl. .lllll');
export const heart = draw('.qq.rr. qwqrrrr qqrrrra .rrrra. ..rra.. ...a...');
export const sweat = draw('.z. zwz zzb');
export const flowers = draw('.q...y..r...q. qgq.ygygrg.qgq .gpg.gpg.gpg.. llllllllllllll .uuuuuuuuuuuu.');

export const cloud = draw(`
  ..................wwwwww
  ...............wwwwwwwwwwww
  .........wwww.wwwwwwwwwwwwwww...wwww
  ......wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
  ..wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww`);
