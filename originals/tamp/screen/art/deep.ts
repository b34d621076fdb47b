import { art } from './legend.ts';

export const crystals = art(`
  ......kk........
  .....kwCk.......
  .....kCCbk..kk..
  .kk.kwCCbk.kCbk.
  kwCkkCCbbkkCCbk.
  kCCbkCCbNkCCbNk.
  .kCbkCCbNkCbNk..
  .kCbNkCbNkbNkkk.
  kkkbNkbbNkNkaack
  kaakkkkkkkkaacck
  keaaaeaacaaaccck
  kaacaaacccaaccck
  kcccccckcccccckk
  kckkcccckkcckcck
  kcccccccccccccck
  .kkkkkkkkkkkkkk.`);

/** Quartz, with a vein of gold. */
export const ore = art(`
  .uuuuuuuuuuuuuu.
  umssssssmsssssyu
  usssssyssssssyou
  usstsyoyssssyotu
  ustssstoymyyottu
  ussssssstoottstu
  ustssstssssttttu
  uttttttttttttnnu
  unnuunnnnnnuunnu
  utttnutyttnutttu
  utnyyouoytnutnnu
  uyyonnnuoyyunnnu
  uonnnunnunoyynuu
  unnunnunnunnonnu
  uuuuuuuuuuuuuuuu
  .kkkkkkkkkkkkkk.`);

/** The far wall: the lode itself. */
export const lode = art(`
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
  aaaeaaackaaaaeaaaackaaeaaaaackaa
  accccccckacccccccckaccccccccckac
  cccckkcccccyyocccccccckkcccccccc
  ckccccccyymootyccccccccccccyyocc
  yoccccyyoonnccoyycckcccyymyoonyy
  noyymyoonccccccnoyyyyyyoonnccnno
  ccnoonncccckkcccnnooonnccccccccc
  cccccccckccccccccccccccccCccckcc
  ckkccCcccccccckkcccckcccbNcccccc
  cccccbNcckccccccccccccccccckkccc
  ckcckcccccckcckcckcccckcckcccckc
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk`);

export const brazier = art(`
  ................
  ................
  ................
  ....kkk.kkk.....
  ..kkcackcackkk..
  .kcacccacccacck.
  kkkkkkkkkkkkkkkk
  kvvvvvvvvvvvveak
  .kekekekkekekak.
  .keMeMeMMeMeMak.
  ..keeeeeeeeaak..
  ...kkkkeakkkk...
  .....kkeakk.....
  ...kkeeeaaakk...
  ..keeakeakaaak..
  ..kkkk.kk.kkkk..`);

export const brazierFlames = [
  art(`
    .....r......
    ....ror..r..
    .r..royr.r..
    .rrroyyrror.
    royoymyoyor.
    royymwmyyyor
    .roymwwmyor.`),
  art(`
    .......r....
    ..r...ror...
    ..r..royr...
    .rorroyyor.r
    .royoymyorrr
    royyymwmyyor
    .roymwwmyor.`),
];

/** The gleam of a wanderer's eyes. */
export const eyes = art('wy..wy yo..yo');

export const embers = art('..r...Mr.. .MoM.rMoM. .......... .......... .......... .r.o..r.o.');
