/**
 * Which segments make each character. `a` to `f` run clockwise from the top, and `g` is the middle bar.
 * With fourteen, `g` and `G` are its halves, `h`, `i` and `j` fan out above it, and `k`, `l` and `m` below.
 */
export type SegmentCount = 7 | 14;

export const segmentNames = 'abcdefgGhijklm';

function readGlyphs(table: string): ReadonlyMap<string, number> {
  const bitsOf = (names: string): number =>
    Array.from(names).reduce((bits, name) => bits | (1 << segmentNames.indexOf(name)), 0);
  const entries = table.trim().split(/\s+/);
  return new Map([[' ', 0], ...entries.map((entry) => [entry.charAt(0), bitsOf(entry.slice(2))] as const)]);
}

/** Three bars, which fill every cell when a value does not fit. */
export const overflow = '≡';

export const glyphs: Record<SegmentCount, ReadonlyMap<string, number>> = {
  7: readGlyphs(`
    0:abcdef 1:bc 2:abdeg 3:abcdg 4:bcfg 5:acdfg 6:acdefg 7:abc 8:abcdefg 9:abcdfg
    A:abcefg B:cdefg C:adef D:bcdeg E:adefg F:aefg H:bcefg L:def N:ceg O:cdeg P:abefg R:eg U:bcdef
    -:g +: °:abfg ≡:adg`),
  14: readGlyphs(String.raw`
    0:abcdef 1:bc 2:abdegG 3:abcdG 4:bcfgG 5:acdfgG 6:acdefgG 7:abc 8:abcdefgG 9:abcdfgG
    A:abcefgG B:abcdGil C:adef D:abcdil E:adefg F:aefg G:acdefG H:bcefgG I:adil J:bcde K:efgjm L:def M:bcefhj
    N:bcefhm O:abcdef P:abefgG Q:abcdefm R:abefgGm S:acdGh T:ail U:bcdef V:efjk W:bcefkm X:hjkm Y:hjl Z:adjk
    -:gG +:gGil *:gGhijklm /:jk \:hm =:dgG _:d ':i ":fi <:jm >:hk ?:abGl %:cfgGhjkm #:bcdgGil
    $:acdfgGil &:adeghjm @:abdefGi |:il ^:km °:abfgG µ:efgi ≡:adgG`),
};
