/** The command and the Finish Lab both give this line. */
export const installPeers =
  'npm install --save-dev style-dictionary@5 @tokens-studio/sd-transforms@2 culori@4 json5@2';
