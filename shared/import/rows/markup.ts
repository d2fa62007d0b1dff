import { decodeHTMLStrict } from 'entities/decode';

/** Tables taken from web pages keep `<br>`, `<i>` and `&times;` among their figures. */
export function withoutHtml(text: string): string {
  if (!/[<&]/.test(text)) return text;
  const lines = text.replace(/<\/?(?:i|b|em|strong|nobr|sup|small)>/gi, '').split(/<br ?\/?>/i);
  return decodeHTMLStrict(lines.filter(Boolean).join(' ')).replaceAll('\u00a0', ' ').trim();
}
