/** The window that an element is in now, which is not this module's in a frame or a pop-out. */
export function windowOf(node: Node): Window & typeof globalThis {
  return node.ownerDocument?.defaultView ?? window;
}
