export function drawTrace(root: HTMLElement): void {
  // A square wave through a ringing filter. With real sound, pass what getFloatTimeDomainData() filled.
  const samples = Float32Array.from({ length: 1024 }, (_, at) => {
    const phase = (at + 310) % 390;
    const since = phase % 195;
    return (phase < 195 ? 0.47 : -0.47) * (1 - 2 * Math.exp(-since / 42) * Math.cos(since / 9.6));
  });
  root.querySelector('dt-scope')!.draw(samples);
}
