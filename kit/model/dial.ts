/** SVG paths round a pivot at the origin. Angles are in degrees, clockwise from the top. */

export function pointAt(degrees: number, radius: number): string {
  const radians = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(radians)).toFixed(2)} ${(-radius * Math.cos(radians)).toFixed(2)}`;
}

export function radialLine(degrees: number, from: number, to: number): string {
  return `M${pointAt(degrees, from)}L${pointAt(degrees, to)}`;
}
