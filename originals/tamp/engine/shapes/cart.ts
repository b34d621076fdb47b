import { shape } from './shape.ts';

/** A tub of coal, from the side. */
export const cartShape = /* @__PURE__ */ shape(`
  .....kkk.kk.....
  ...kkevakevkk...
  ..kevacaeacaak..
  kkkkkkkkkkkkkkkk
  kwwwwwwwwwwwwwvk
  kkkkkkkkkkkkkkkk
  .kpprrrrrrrrrMk.
  .kpyrrrrrrrryMk.
  .krrrrrrrrrrrMk.
  ..kryrrrrrryMk..
  ..kMkkkMMkkkMk..
  ...kvwvkkvwvk...
  ...kwkekkwkek...
  ...kveekkveek...
  ....kkk..kkk....
  ................`);
