import { art } from './legend.ts';

/** A riveted iron pier. */
export const pier = art(`
  kkkkkkkkkkkkkkkk
  keeeeeeeeeeeeeak
  keaaaaaaaaaaaack
  keavaaaaaaaavack
  keacaaaaaaaacack
  keaaaaaaaaaaaack
  keavaaaaaaaavack
  keacaaaaaaaacack
  kaccccccccccccck
  kkkkkkkkkkkkkkkk
  kacakkkkkkkkacck
  kackaakkkkaakcck
  kackkkaaaakkkcck
  kackaakkkkaakcck
  kacacccccccccack
  kkkkkkkkkkkkkkkk`);

export const crate = art(`
  .uuuuuuuuuuuuuu.
  ussssssssssssstu
  usttttttnttttttu
  unnnnnnnnnnnnnnu
  ustttnttttttttnu
  ustttttttttnttnu
  uuuuuuuuuuuuuuuu
  usttttttttttttnu
  ututtnnnnnnttunu
  utnuuttnnttuunnu
  utnnnuuttuunnnnu
  utnnnttuuttnnnnu
  utnttuunnuuttnnu
  utunnnnnnnnnnunu
  uuuuuuuuuuuuuuuu
  .kkkkkkkkkkkkkk.`);

/** The far wall: a brick lining under an air main. */
export const lining = art(`
  kkkkkkkkkkkkkkkk
  vvvvvvkvvekvvvvv
  eeeeeekeeakeeeee
  aaaaaakaackaaaaa
  kkkkkkkkkkkkkkkk
  uuuuuuukuuuuuuuk
  MMMnMMukMnMMMMuk
  kkkkkkkkkkkkkkkk
  MMukMMMMnMukMnMM
  MuukMMMMMuukMMMM
  kkkkkkkkkkkkkkkk
  MMMMMuukMMMMMuuk
  kkkkkkkkkkkkkkkk`);

export const track = art(`
  .nnu.....nnu....
  vvvvvvvvvvvvvvvv
  aaaaaaaaaaaaaaaa
  .uuk.....uuk....
  .nnu.....nnu....
  .nnu.....nnu....
  .nnu.....nnu....
  vvvvvvvvvvvvvvvv
  aaaaaaaaaaaaaaaa
  .uuk.....uuk....`);

export const bufferStop = art(`
  kkkk
  krMk
  krMk
  kwvk
  kwvk
  krMk
  krMk
  kwvk
  kwvk
  krMk
  krMk
  kkkk`);
