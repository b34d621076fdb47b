/** The jar is tall, so a wider case than this would only add black beside it. */
export const wideSize = { width: 624, height: 344 };

export const caseSize = { width: 344, height: 628, others: [wideSize] };
