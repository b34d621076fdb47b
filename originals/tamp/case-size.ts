export const caseSize = { width: 344, height: 624 };
