import { art } from './legend.ts';

export const stalagmites = art(`
  .....kk.........
  ....kvek........
  ....kvek...kk...
  ...kvveak.kvek..
  ...kveeak.kvak..
  .kkkveeakkveeak.
  kvekveaaakveaak.
  kvakeeeaakeeaak.
  kvakveeaackeaack
  keeaveeaackaaack
  keaeeeaaaackaack
  keaeeaaeaaackack
  kgaegPaaaPaaccPk
  kPgPPPPaPPPcPPPk
  kPPPcPPPPcPPPcck
  .kkkkkkkkkkkkkk.`);

export const sandbags = art(`
  ...uuuuuuuuuu...
  ..usmmssssssuu..
  .ussssssssstusu.
  .uttstttttttuu..
  .uunnnnnnnnnuuu.
  usmssuuuuumssstu
  usssssstusssssnu
  utstttnnuttsttnu
  unnnnnnuuunnnnnu
  .uuuuusmsssuuuu.
  usstusssssstusnu
  uttnuttstttnutnu
  utnnutttttnnunnu
  unnnuunnnnnuunnu
  .uuuuuuuuuuuuuu.
  ..kkkkkkkkkkkk..`);

/** The far wall: wet limestone, hung with stalactites. */
export const dripstone = art(`
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  eeveeeeeveeeeeeeeveeeeeveeeeeeve
  aeeaaeaeeeaaaeaaeeeaaaaeeaaeaaea
  aeacaacaeeaccaacaeeaccaeacaaccea
  kevakakkeeakkeakkeeakkkeakkakkek
  ckeakkcckvakckkcckvakcckakckcckc
  cckakcccckakcccccckakccckccccccc
  cckkccPcckkccccPcckakccccccPcccc
  PccccPPcccccPccPPcckccPccccPPccP
  PPcCcPPPccPPPPcPPPcccPPPcPcPPPPP
  PPPPPPcPPPPcPPPPPPPCPPPPPPPPcPPP
  cPcccPcccPcccPcccPcccPcccPcccPcc
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk`);

export const ripples = [
  art('.bbb.. b...bb'),
  art('..CC.. bb..bb'),
  art('...bb. .bb..b'),
  art('...... .bbbb.'),
];

/** The ring that water makes round the knees. */
export const wake = art(`
  .CCbbbbbbbbbbCC.
  CbbbbbbbbbbbbbbC
  .CCbNNNNNNNNbCC.
  ...CCCCCCCCCC...`);
