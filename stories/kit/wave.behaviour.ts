export function drawWave(root: HTMLElement): void {
  const matrix = root.querySelector('dt-matrix')!;
  const { columns, rows } = matrix;
  const levels = Array.from({ length: columns * rows }, (_, dot) => {
    const crest = (1 - Math.sin((dot % columns) / 2.5) * 0.8) * ((rows - 1) / 2);
    return Math.max(0, 1 - Math.abs(Math.floor(dot / columns) - crest) / 1.4);
  });
  // The second argument lists the dots to draw as rings.
  const ring = columns * 2 - 4;
  levels[ring] = 1;
  matrix.draw(levels, [ring]);
}
