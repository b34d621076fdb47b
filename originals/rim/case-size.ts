export const caseSize = { width: 320, height: 624 };
