import { decodeHTMLStrict } from 'entities/decode';

/** Tables taken from web pages keep `<br>`, `<i>` and `&times;` among their figures, and some keyboards type １２. */
export function plainText(text: string): string {
  const narrow = text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
  if (!/[<&]/.test(narrow)) return narrow;
  const lines = narrow.replace(/<\/?(?:i|b|em|strong|nobr|sup|small)>/gi, '').split(/<br ?\/?>/i);
  return decodeHTMLStrict(lines.filter(Boolean).join(' ')).replaceAll('\u00a0', ' ').trim();
}
