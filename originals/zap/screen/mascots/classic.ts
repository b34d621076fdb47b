import type { MascotArt } from '../look.ts';

/** Microbes, with feelers and feet. */
export const mascots: MascotArt = {
  bodies: [
    {
      faceRow: 9,
      body: `
        .............ll
        .............ll
        ..............m
        ...ll......mmmm
        ...lll...mmmmmm
        ....lm.mmmmmmmm
        .....mmmmmmmmmm
        .....mmmmmmmmmm
        ....mmmmmmmmddm
        ....mmlmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ll.mmmmmmmmmmmm
        llmmmmmmmmmmmmm
        ll.mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ....mmmmmmmmmmm
        ....mmmmmmmmmmm
        .....mmdmmmmmmm
        .....mmmmmmmmmm
        .....mmmmmmmmmm
        ....lm.mmmmmmmm
        ...lll...mmmmmm
        ...ll....mmmmmm
        .........mmm...
        .......lllll...
        .......mmmmm...`,
    },
    {
      faceRow: 14,
      body: `
        .............ll
        .............ll
        ..............m
        .............mm
        .............mm
        ............mmm
        ............mmm
        ...........mmmm
        ........ll.mmmm
        ........llmmmmm
        .........mmmmmm
        .........mmmmmm
        ........mmmmmmm
        ........mmmmmmm
        .......mmmmmmmm
        ....ll.mmmmmmmm
        ....llmmmmmmmmm
        .....mmmmmmmmmm
        .....mmmmmmmmmm
        ....mmmmmmmmmmm
        ....mmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ....ddd...ddd..
        ...dddd..dddd..`,
    },
    {
      faceRow: 9,
      body: `
        ..ll...........
        ..lll..........
        ...mmm.........
        ...mmmm........
        ...mmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        l.mmmmmmmmmmmmm
        lmmmmmmmmmmmmmm
        lmmmmmmmmmmmmmm
        l.mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ......mmmm.....
        .....llllll....
        .....mmmmmm....`,
    },
  ],
  faces: {
    smiling: `
      ..kkk......kkk..
      .kwwkk....kwwkk.
      .kwwkk....kwwkk.
      .kkkkk....kkkkk.
      .kkkwk....kkkwk.
      ..kkk......kkk..
      ................
      ...k........k...
      ....kk....kk....
      ......kkkk......`,
    beaming: `
      ................
      ..kkk......kkk..
      .kk.kk....kk.kk.
      .k...k....k...k.
      ................
      ...kkkkkkkkkk...
      ...kwwwwwwwwk...
      ....kkkkkkkk....
      ....kkiiiikk....
      ......kkkk......`,
    surprised: `
      .wwwww....wwwww.
      wwwwwww..wwwwwww
      wwwkkww..wwkkwww
      wwwkkww..wwkkwww
      .wwwww....wwwww.
      .......kk.......
      ......kkkk......
      ......kkkk......
      ......kiik......
      .......kk.......`,
  },
};
