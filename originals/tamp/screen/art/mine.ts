import { art } from './legend.ts';

/** Columns of rock left standing to hold the roof, with a seam of coal in the face. */
export const pillars = [
  art(`
    ..kkkkkkkkkkkk..
    .keeeeeeaeeeeak.
    keveaaaaceaaaack
    keeaaaaaacaaaack
    keaaaaaaaaaeaack
    keaaceaaaaacaack
    keaaacaaaaaaaack
    kaaaaaaaaaaaacck
    kaeeeaaeeeeaaeck
    kcaaaccaaaaccack
    kcccccccccccccck
    kckkkkccckkkekck
    kkkekkkkkkkkkkkk
    kcckkccckkccccck
    kcccaccccccacckk
    .kkkkkkkkkkkkkk.`),
  art(`
    ..kkkkkkkkkkkk..
    .keeeeeeeeeaeak.
    keveaaaaaaaceack
    keeaaaeaaacaaack
    keaaaacaaaaaaack
    kacaaaaaaaaaaack
    keecaaaaaaeeaack
    keaaaaaaaaccacck
    kaeeaaeeeeaaeeck
    kcaaccaaaaccaack
    kcccccccccccccck
    kcckkkekkccckkck
    kkkkkkkkkkkkkvkk
    kcccckkcccckkcck
    kccacccccacccckk
    .kkkkkkkkkkkkkk.`),
];

export const bricks = [
  art(`
    uuuuuuuuuuuuuuuu
    sttttttusttttttu
    ttttttnutttttnnu
    tttntnnuttnttnnu
    uuuuuuuuuuuuuuuu
    ttnusttttttusttt
    tnnuttttntnutttt
    nnnutttttnnuttnt
    uuuuuuuuuuuuuuuu
    tnnnnnnutnnnnnnu
    nnnnMnMunnnnnnMu
    uuuuuuuuuuuuuuuu
    nnMunnnnnnMunnnn
    nMMunMnnMMMunnMM
    uuuuuuuuuuuuuuuu
    kkkkkkkkkkkkkkkk`),
  art(`
    uuuuuuuuuuuuuuuu
    sttttttuoootootu
    tttnttnuottttnnu
    ttttnnnutttntnnu
    uuuuuuuuuuuuuuuu
    ttnusttutttusttt
    tnnuttttutnutntt
    nnnutnttunnutttt
    uuuuuuuuuuuuuuuu
    tnnnnnnutnnnnnnu
    nMnnnnMunnnMnMMu
    uuuuuuuuuuuuuuuu
    nnMunnnnnnMunnnn
    nMMunnnMnMMunMnM
    uuuuuuuuuuuuuuuu
    kkkkkkkkkkkkkkkk`),
];

export const rubble = art(`
  ................
  ................
  ..........n.....
  ...nn.....u.....
  ...uu...........
  ................
  ........3.......
  .............u..
  ................
  .u.......tn.....
  ........nnnu....
  ........uuu.....
  ....n...........
  ....u.......3...
  ................
  ................`);

export const fallingBricks = [
  art('ssttt tttnn'),
  art('st tt tn tn'),
  art('stt ttn'),
  art('..st .ttn ttn. tn..'),
];

export const grit = [
  art('33..... 11..... ....... .....3. ....... ..1....'),
  art('....1.. ..11... 11..1.. .....1. .......'),
  art('.33. 3331 .11.'),
  art('3.... ..... ...3. ...1.'),
];

export const rails = art(`
  .uu......uu.....
  aaaaaaaaaaaaaaaa
  1uu111111uu11111
  .uu1.....uu1....
  .uu1.....uu1....
  .uu1.....uu1....
  .uu1.....uu1....
  aaaaaaaaaaaaaaaa
  1uu111111uu11111
  .11......11.....`);

/** The rock round the workings, seen from above. */
export const rock = art(`
  ccakccccckkcaccc
  caackcaacckccckc
  cccckcaccckcckcc
  kcckkcccckkkkcaa
  ckkaakcckcaackac
  ccaacckkccacccck
  ccacccckccccccck
  kccccckckkccckkc`);

/** The far wall, seen face on, under a timber beam. */
export const coalFace = art(`
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  ttttttttntttttttttttttttnttttttt
  nnnnunnnnnnnnnuunnnnnnnnnnnunnnn
  uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  ckcccckkccckccccckkcccckcckccccc
  aackaaacckaaaackaaaacckaaackaaac
  cccckcccckccccckccccckcccccckccc
  kkkkkkekkkkkckkkkkkkkkkkvkkkkckk
  kckkkkkkkckkkkkkkekkckkkkkkkkkkk
  caacckaaacckcaacckkaaacckcaaccka
  ccccckccccckccccckkccccckcccccck
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk`);

export const prop = art(`
  kkkkkkkk
  kveeeeak
  kekeekak
  kaaaaaak
  kktnnukk
  .ktnnuk.
  .ktnuuk.
  .ktnnuk.
  .knnnuk.
  .ktnnuk.
  .ktunuk.
  .ktnnuk.
  .kuuuuk.`);

export const wallLamp = art(`
  ..kek..
  .keeak.
  kkkkkkk
  kymwmyk
  kywwwyk
  koymyok
  .keaak.
  ..kkk..`);
