import type { MascotArt } from '../look.ts';

/** A ringed planet, a rocket and a robot. */
export const mascots: MascotArt = {
  bodies: [
    {
      faceRow: 5,
      body: `
        ...........mmmm
        .........mmmmmm
        .......mmmmmmmm
        ......mmmmmmmmm
        .....mmmmmmmmmm
        ....mmmmmmmmmmm
        ....mmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        .ssmmmmmmmmmmmm
        ws.mmmmmmmmmmmm
        wwsmmmmmmmmmmmm
        .swwwmmmmmmmmmm
        ..sswwwwmmmmmmm
        ...dssswwwwwwww
        ....ddddsssssss
        ....mmddddddddd
        .....mmmmmmmmmm
        ......mmddmmmmm
        .......mmmmmmmm
        .........mmmmmm
        ...........mmmm
        ...............
        ...............`,
    },
    {
      faceRow: 12,
      body: `
        ..............w
        ..............w
        .............ww
        .............ww
        ............sss
        ............rrr
        ...........hhhh
        ...........mmmm
        ..........mmmmm
        ..........mmmmm
        .........mmmmmm
        ........mmmmmmm
        ........mmmmmmm
        .......mmmmmmmm
        ......mmmmmmmmm
        ......mmmmmmmmm
        .....mmmmmmmmmm
        ....smmmmmmmmmm
        ...wsmmmmmmmmmm
        ..wsmmmmmmmmmmm
        .wwsmmmmmmmmmmm
        .wwsmmmmmmmmmmm
        wwsmmmmmmmmmmmm
        wwsmmmmmmmmmmmm
        wws.ttttttttttt
        ws.....ooywwwww
        .s.......oycccc
        ...........ooyy
        .............oo`,
    },
    {
      faceRow: 10,
      body: `
        .............rr
        .............rr
        ..............t
        ..............t
        ...........ssss
        ....mmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mwmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        .ssmmmmmmmmmmmm
        wssmmmmmmmmmmmm
        wssmmmmmmmmmmmm
        wssmmmmmmmmmmmm
        tssmmmmmmmmmmmm
        .ttmmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmmmmmmmmm
        ...mmmmyymrrmee
        ...mwmmmmmmmmmm
        ...mmmmmmmmmmmm
        ....mmmmmmmmmmm
        .......ttt.....
        .......aaa.....
        .....ssssss....
        .....tttttt....`,
    },
  ],
  faces: {
    smiling: `
      ..xxxxxxxxxxxx..
      .xxxxxxxxxxxxxx.
      xxxwwxxxxxxwwxxx
      xxxwwxxxxxxwwxxx
      xxxqqxxxxxxqqxxx
      xxxxxxxxxxxxxxxx
      xxxxqxxxxxxqxxxx
      .xxxxqqqqqqxxxx.
      ..xxxxxxxxxxxx..`,
    beaming: `
      ..xxxxxxxxxxxx..
      .xxxxxxxxxxxxxx.
      xxxwwxxxxxxwwxxx
      xxwxxwxxxxwxxwxx
      xxxxxxxxxxxxxxxx
      xxxxqqqqqqqqxxxx
      xxxxxqqqqqqxxxxx
      .xxxxxqqqqxxxxx.
      ..xxxxxxxxxxxx..`,
    surprised: `
      ..xxxxxxxxxxxx..
      .xwwwwxxxxwwwwx.
      xxwxxwxxxxwxxwxx
      xxwxxwxxxxwxxwxx
      xxwwwwxxxxwwwwxx
      xxxxxxxqqxxxxxxx
      xxxxxxqxxqxxxxxx
      .xxxxxxqqxxxxxx.
      ..xxxxxxxxxxxx..`,
  },
};
