/** The handheld's own words. Those that the engine shows come from its config. */
export const ownMessages = {
  title: 'Rim',
  help: 'Left and right, or A and D, move round the rim and choose the start level. Space fires, Z is the superzapper and X jumps. Up and down also steer among the rings.',
  web: 'The web',
  spinner: 'Spinner',
  fireKey: 'Fire',
  zapKey: 'Zap',
  jumpKey: 'Jump',
  levelCaption: 'Level',
  lives: 'Lives: {value}',
  superzapper: 'Superzapper: {value}',
  warpTokens: 'Warp tokens: {value}',
};
