import { art } from './legend.ts';

export const engineHouse = art(`
  ..........................kkkk..
  .........................knnnuk.
  ..........................knuk..
  ..........................knuk..
  ..........................kMuk..
  ..........................knuk..
  ..........kkkk............knuk..
  ........kkeeaakk..........knuk..
  ......kkeeeeaaaakk........kMuk..
  ....kkeeeekkkkaaaakk......knuk..
  ..kkeeeekknnnukkaaaakk....knuk..
  kkeeeekknnnyynnukkaaaakk..knuk..
  kkkkkknnnnnyynnnnukkkkkk..kMuk..
  .knnnnnMnnnnnnnMnnnnnuk..knnnuk.
  .knMnnnnnnnnMnnnnnnMnuk..knMnuk.
  .knnkkkknnnnnnnnkkkknukkkknnnuk.
  .knnkmyknMnkkknnkmyknueeeaaannk.
  .knnkyyknnkuuuknkyykMukkkkkkkuk.
  .kMnkyoknnkuuuknkyoknunnnnMnnuk.
  .knnkkkknnkuyuknkkkknunMnnnnnuk.
  .knnnnMnnnkuuuknnnMnnunnnnnMnuk.
  .kuuuuuuuukuuukuuuuuuuuuuuuuuuk.`);

/** Stuck in the ground, for a helmet to hang on. */
export const shovel = art(`
  ..ktnk..
  ..ktnk..
  ..ktnk..
  ..ktnk..
  ..ktnk..
  ..ktnk..
  ..ktnk..
  ..kvek..
  kkkvekkk
  kwvveeak
  kvvveeak
  kvveeeak
  kvveeaak`);

export const minerCheering = art(`
  .....kkkkkk.....
  .kk.kyyeeyok.kk.
  ksskmyewweyokssk
  ksskyyewweyokssk
  kbkkyyyeeyookkbk
  kkyyyyyyyyyoookk
  kbkkuttttttukkbk
  kbbkssksskssbbbk
  .kbksnssssnskbk.
  .kbbksnwwnskbbk.
  ..kbbbrrrrbbbk..
  ...kkCbrrbbNk...
  ....kbbbbbNk....
  ....kNNyyNNk....
  ....kbbkkbNk....
  ...ktnnkktnnk...`);

/** Heaped on a cart, over its coal. */
export const gold = art(`
  ......kkk.......
  ....kkmwykkk....
  ...kmyyyomyyk...
  ..kmwyomyyyook..
  .kmyyoyyyomyyok.`);
