/** Someone else's text, cut to fit in a message. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replace(/\s+/g, ' ');
  return `“${line.length > 60 ? `${line.slice(0, 59)}…` : line}”`;
}

export function plainDashes(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212]/g, '-');
}
