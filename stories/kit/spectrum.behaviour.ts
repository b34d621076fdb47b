export function drawSpectrum(root: HTMLElement): void {
  // Two peaks on a falling slope. With real sound, pass what getByteFrequencyData() filled.
  const bins = Uint8Array.from({ length: 1024 }, (_, bin) => {
    const octave = Math.log2(bin + 1);
    const peak = (at: number): number => Math.exp(-((octave - at) ** 2));
    return 130 - 10 * octave + 120 * peak(3) + 100 * peak(7);
  });
  root.querySelector('dt-scope')!.draw(bins);
}
