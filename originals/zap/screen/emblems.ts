import { prop } from './look.ts';

/** Pictures for a child who cannot read the words beside them. */
export const emblems = {
  play: prop(`
    cc............
    ceee..........
    ceeeee........
    eeeeeeee......
    eeeeeeeeee....
    eeeeeeeeeeee..
    eeeeeeeeeeeeee
    eeeeeeeeeeeegg
    eeeeeeeeeegg..
    eeeeeeeegg....
    eeeeeegg......
    eeeegg........
    eegg..........
    gg............`),
  pause: prop(
    ['cccy....cccy', ...Array<string>(11).fill('cyyy....cyyy'), 'yyyo....yyyo', 'oooo....oooo'].join(' '),
  ),
  again: prop(`
    ....wwwqq......
    ..wwqqqqqqq...q
    .wqqqzzzqqqq.qq
    .qqqz...zqqqqqq
    wqqz.....zqqqqq
    qqq......qqqqqq
    qqq.....qqqqqqq
    qqq.....zzzzzzz
    qqq............
    zqqq.......qq..
    .qqqq.....qqqq.
    .zqqqqqqqqqqqz.
    ..zzqqqqqqqzz..
    ....zzzzzzz....`),
  slower: prop(`
    ..............k..k
    ....nnnnn.....e..e
    ..nnccccnnn...e..e
    ..ncnbbbbnnb..eeee
    .ncnbnnnnbnb.eeeee
    .ncnbnbbnbnb.ekeke
    .nnnbnbnnbnb.eeeee
    .nnnbnbbbnnb.eekke
    ..nnnbnnnnb..eeee.
    ...bbbbbbb..eeeee.
    .eeeeeeeeeeeeeee..
    gggggggggggggggg..`),
};

export type Emblem = keyof typeof emblems;

export const star = prop(`
  .......c.......
  ......ccy......
  ......cyy......
  .....ccyyy.....
  cccccccyyyyyyyy
  .cyyyyyyyyyyyo.
  ..yyykyyykyyo..
  ...yykyyykyo...
  ....yyyyyyy....
  ...yyykkkyyo...
  ...yyyyyyyyo...
  ..yyyooooyyyo..
  ..yyoo...ooyo..
  ..oo.......oo..`);
