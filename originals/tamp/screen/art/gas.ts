import { art } from './legend.ts';

export const basalt = art(`
  ..kkkkk.........
  .kVVVVak.kkkkk..
  kVaaaaaakVVVVak.
  kaaaaaakVaaaaaak
  kcaaaackaaaaaaak
  kacccckkcaaaaack
  kackkkkkkccccckk
  kakVaaaaakccckkk
  kcVaaaaaaakcckkk
  kckaaaaaaakckkkk
  kckcaaaaackcckkk
  kckaccccckkcckkk
  kckacccckkkckkkk
  kkkccccckkkkkkkk
  kkkccckkkkkkkkkk
  .kkkkkkkkkkkkkk.`);

export const brimstone = art(`
  ...uuuuu.uuuu...
  .uuyytttutyttuu.
  utyttttnutttttnu
  uyttttnnutttnnnu
  utttntnnMuntnnMu
  utnnnnnMuuunnnMu
  unnMnMuuyttuMMMu
  .uuMuuyttttnuuu.
  uytuutttttnnutnu
  uttnuttntnnMunnu
  utnnMunnnnnMunMu
  unnMMunMnMMunnMu
  unMnMMuMMMuunMMu
  uMMMMMuuuuMMMMMu
  .uuuuuuuuuuuuuu.
  ..kkkkkkkkkkkk..`);

/** The far wall: split rock that glows with gas. */
export const fissures = art(`
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  VVVNkVVVVVNkVVNkVVVVNkVVVNkVVVNk
  VNNckVNNNNckVNckVNNNckVNNckVNNck
  NNNckNNNNNcgNNckNNNNckNNNckNNNck
  NNcckNNNNcglkNckNNNcckkkkkkNNcck
  kkkkkNNNcckgkkkkNNNNckVVNckNNNck
  VVNckNNNNcgkVNckNNNcgkNNNckkkkkk
  NNNckkkkkklgNNckkkkglgNNcckVVNck
  NNcckVVNNckgNcckVVNkgkNNNckNNNck
  NNNckNNNNckkNNckNNNcklkNcckNNcck
  NccckNNNccckNcckNNcckgNNcckNccck
  cccckcccccckccckcccckkcccckcccck
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk`);

/** The crack that a cell of gas seeps from. It shows where the gas will come back. */
export const vent = art(`
  ......k....
  .kk..kgk...
  kggkkglgkk.
  .kkggkkkggk
  ...kk...kk.`);

export const wisps = [
  art('..lll... .l...l.. ........ ....lll. ...l...l'),
  art('....lll. ...l...l ........ .lll.... l...l...'),
];
