/** Whether a key is for the part to use: nothing has taken it, and it is not one of the page's chords. */
export function isPlainKey({ defaultPrevented, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !(defaultPrevented || altKey || ctrlKey || metaKey);
}
