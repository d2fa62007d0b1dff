/** By the line of dashes under its header. */
export function isMarkdownTable(text: string): boolean {
  return /^[ >]{0,8}\|? {0,8}:?-+:? {0,8}\| {0,8}:?-/m.test(text);
}

/** A line with no bar is a row of one cell. */
export function markdownRows(text: string, most: number): string[][] {
  return text.split('\n', most).map((line) =>
    line
      .replace(/^[\s>]*\|/, '')
      .split(/(?<!\\)\|/)
      .map(withoutMarks),
  );
}

function withoutMarks(cell: string): string {
  if (!/["*_`[\\]/.test(cell)) return cell;
  return cell
    .trim()
    .replace(/^"([^"]*)"$/, '$1')
    .replace(/\[([^[\]]{1,200})\]\([^()]{0,500}\)|\[\[([^[\]]{1,200})\]\]/g, '$1$2')
    .replace(/(?<![\w\\*])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]{1,500})\1(?!\w)/g, '$2')
    .replace(/\\([|*_#+[\]-])/g, '$1');
}
