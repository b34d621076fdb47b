import type { MascotArt } from '../look.ts';

/** A pufferfish, a squid and a boxfish. */
export const mascots: MascotArt = {
  bodies: [
    {
      faceRow: 8,
      body: `
        ..........c....
        ..........c...m
        ..........ccmmm
        ....c...mmmmmmm
        ....ccmmmmmmmmm
        .....mmmmmmmmmm
        .....mmmmdmmmmm
        ..ccmmmmmmmmmmm
        ....mmdmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        o..mmmmmmmmmmmm
        oo.mmmmmmmmmmmm
        yoommmmmmmmmmmm
        oyommmmmmmmmmmm
        yoommmmmmmmmmmm
        oo.mmmmmmmmmmmm
        o..mmmmmmmmmmmm
        ...cccmmmmmmmmm
        ....fcccccmmmmm
        ..ccffccccccccc
        .....ffcccccccc
        .....fffccccccc
        ....cc.fffccccc
        ....c...fffffff
        ..........ccfff
        ..........c....`,
    },
    {
      faceRow: 11,
      body: `
        ..............d
        .............dm
        ............ddm
        ...........ddmm
        ..........dddmm
        .........dddmmm
        ........dddmmmm
        .......ddmmmmmm
        .........mmmmmm
        ........mmmmmmm
        .......mmmmmmmm
        ......mmmmmmmmm
        ......mmmmmmmmm
        .....mmmmmmmmmm
        .....mmmmmmmmmm
        ....mmmmmmmmmmm
        ....mmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ..mmm.mmm.mmm.m
        ..mm..mmm.mmm.m
        .mmm..mm..mm..m
        .mm..mmm..mm..m
        .mm..mm..mmm..m
        .ll..ll..ll...l
        ..l...l...l....`,
    },
    {
      faceRow: 9,
      body: `
        ..............q
        ..w..........qq
        ..ww........qqq
        ...mmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmwmmmmwmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmwmmmmwmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        w.mmmmmmmmmmmmm
        qwmmmmmmmmmmmmm
        wqmmmmmmmmmmmmm
        qwmmmmmmmmmmmmm
        wqmmmmmmmmmmmmm
        q.mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmwmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..lmmmlmmmlmmml
        ..lllllllllllll
        ..lllllllllllll
        ..ddddddddddddd
        ...dddddddddddd
        .............qq
        ...........qqqq
        .........wqwqwq`,
    },
  ],
  faces: {
    smiling: `
      ..wwww....wwww..
      .wwwwww..wwwwww.
      .wwkkkw..wkkkww.
      .wwkwkw..wkwkww.
      .wwkkkw..wkkkww.
      ..wwww....wwww..
      ................
      .....k....k.....
      ......kkkk......`,
    beaming: `
      ................
      ................
      ..kkkk....kkkk..
      .kk..kk..kk..kk.
      ................
      ....kkkkkkkk....
      ....kkkkkkkk....
      .....kkiikk.....
      ......kkkk......`,
    surprised: `
      .wwwww....wwwww.
      wwwwwww..wwwwwww
      wwwkwww..wwwkwww
      wwwwwww..wwwwwww
      .wwwww....wwwww.
      .......kk.......
      ......k..k......
      ......k..k......
      .......kk.......`,
  },
};
