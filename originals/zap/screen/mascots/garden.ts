import type { MascotArt } from '../look.ts';

/** A tomato, a pear and a flowerpot. */
export const mascots: MascotArt = {
  bodies: [
    {
      faceRow: 12,
      body: `
        ..............e
        ..............g
        ........ee....g
        ........geee.gg
        .......mmggeegg
        .....mmmmmpggeg
        ....mmmmmgggpgg
        ...mmmmggpmmmpg
        ...mmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ....mmmmmmmmmmm
        .....mmmmmmmmmm
        .......mmmmmmmm
        ..........mmmmm`,
    },
    {
      faceRow: 17,
      body: `
        .......eee....b
        .......eeeee..b
        ........ggeee.u
        ...........gggu
        .............mm
        ............mmm
        ...........mmmm
        ...........mmmm
        ...........mmmm
        ..........mmmmm
        ..........mmmmm
        .........mmmmmm
        ........mmmmmmm
        .......mmmmmmmm
        ......mmmmmmmmm
        .....mmmmmmmmmm
        ....mmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mdmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmdmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ...mmmmmmmmmmmm
        .....mmmmmmmmmm
        ........mmmmmmm`,
    },
    {
      faceRow: 15,
      body: `
        ........eee....
        ........eeeee..
        ........ggeeee.
        ..........gggge
        ..............e
        ..............g
        ....uuuuuuuuuuu
        .llllllllllllll
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        ..ddddddddddddd
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mlmlmlmlmlml
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ....mmmmmmmmmmm
        ...dddddddddddd`,
    },
  ],
  faces: {
    smiling: `
      ...kk......kk...
      ...wk......wk...
      ...kk......kk...
      ...kk......kk...
      fff..........fff
      fff.k......k.fff
      .....kk..kk.....
      .......kk.......`,
    beaming: `
      ................
      ...kk......kk...
      ..k..k....k..k..
      ................
      fff.kkkkkkkk.fff
      fff.kkkkkkkk.fff
      .....kkiikk.....
      ......kkkk......`,
    surprised: `
      ..www......www..
      .wwkkw....wkkww.
      .wwkkw....wkkww.
      ..www......www..
      .......kk.......
      ......kkkk......
      ......kkkk......
      .......kk.......`,
  },
};
