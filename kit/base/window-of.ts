/** The window in which a node is now. In a frame or a pop-out, it is not the one that ran this script. */
export function windowOf(node: Node): Window & typeof globalThis {
  return (node.ownerDocument ?? (node as Document)).defaultView ?? window;
}
