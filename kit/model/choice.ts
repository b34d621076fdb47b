const arrows: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * Where a key takes a choice among the `open` indexes, which are in order. The arrows go round, and `mirrored`
 * swaps left and right. Undefined if the key means nothing here.
 */
export function choiceAfterKey(
  open: readonly number[],
  current: number,
  key: string,
  mirrored = false,
): number | undefined {
  if (key === 'Home' || key === 'End') return open.at(key === 'Home' ? 0 : -1);
  const way = (arrows[key] ?? 0) * (mirrored && /Left|Right/.test(key) ? -1 : 1);
  if (way > 0) return open.find((index) => index > current) ?? open[0];
  return way < 0 ? (open.findLast((index) => index < current) ?? open.at(-1)) : undefined;
}
