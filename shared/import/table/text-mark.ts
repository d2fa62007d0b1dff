// A spreadsheet runs `=cmd()` and turns `1-1` into a date, but leaves alone whatever follows an apostrophe.
// Text that already has apostrophes before such a value gets one more, so taking one off is always right.

const AT_RISK = /^'*(?:[=+@-]|\d+ ?[-/.:,] ?\d[-/.:,\d ]*$|0\d+$|\d+e\d+$)/i;

export function markAsText(text: string): string {
  return AT_RISK.test(text) ? `'${text}` : text;
}

/** Also reads `="1-1"`, the other way that people keep a value from becoming a date. */
export function unmark(cell: string): string {
  if (cell.startsWith("'") && AT_RISK.test(cell)) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}
