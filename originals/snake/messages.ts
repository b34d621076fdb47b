export const messages = {
  title: 'Snake',
  help: 'Arrows or W, A, S and D steer.',
  speed: 'Speed',
  field: 'The field',
  won: 'Field full',
};
