import type { MascotArt } from '../look.ts';

/** A bunny bun, a pudding and a kitten in a cube. */
export const mascots: MascotArt = {
  bodies: [
    {
      faceRow: 14,
      body: `
        ........mmm....
        .......mmmmm...
        .......mmddm...
        .......mmddm...
        .......mmddm...
        .......mmddm...
        .......mmdmmmmm
        ......mmmmmmmmm
        .....mmmmmmmmmm
        ....mmmmmmmmmmm
        ...mmmmmmmmmmmm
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
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ....mmmmmmmmmmm
        .....mmmmmmmmmm
        ......mwwwmmmmm
        .......wwwwwmmm`,
    },
    {
      faceRow: 16,
      body: `
        ..............g
        .............rr
        ............rwr
        ............rrr
        .............hh
        ............www
        ...........swww
        ..........nbbbb
        .........nbbbbb
        .........nbbbbb
        ........bbbbbbb
        ........bmbbbmm
        .......mmmbbbmm
        .......mmmmbmmm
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
        .mmmmmmmmmmmmmm
        .mmmmmmmmmmmmmm
        wwwwwwwwwwwwwww
        .ssssssssssssss
        ......ttttttttt`,
    },
    {
      faceRow: 11,
      body: `
        ...mm..........
        ..mmmm.........
        ..mimmm........
        ..miimmm.......
        ..miiimmmmmdmmd
        ..mmmmmmmmmdmmd
        ..mmmmmmmmmmmmd
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..ddmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        wwwmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        wwwmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..ddmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmmmmmmmmmmmm
        ..mmwwwwwmmmmmm
        ...mwwwwwwwmmmm
        .....wswsww....`,
    },
  ],
  faces: {
    smiling: `
      ..kkk......kkk..
      .kwwkk....kwwkk.
      .kwkkk....kwkkk.
      .kkkwk....kkkwk.
      ..kkk......kkk..
      rr....k..k....rr
      rr.....kk.....rr`,
    beaming: `
      ................
      .kk..........kk.
      ...kk......kk...
      .kk..........kk.
      .....kkkkkk.....
      rr...kkrrkk...rr
      rr....kkkk....rr`,
    surprised: `
      ..www......www..
      .wwwww....wwwww.
      .wwkww....wwkww.
      .wwwww....wwwww.
      ..www..kk..www..
      ......kkkk......
      .......kk.......`,
  },
};
