import { withCommas } from '../../base/phrases';
import { refuse } from '../../base/refusal';
import { IMPORT_LIMITS } from './limits';

/** `smaller` tells the GM how to bring a file under the limit. */
export function parseJson(text: string, smaller: string): unknown {
  requireWithinLimits(text, smaller);
  try {
    return JSON.parse(text);
  } catch (error) {
    const detail = (error as SyntaxError).message.replace(/\s+/g, ' ');
    return refuse(`That is not valid JSON (${detail}). Export it again.`);
  }
}

function requireWithinLimits(text: string, smaller: string): void {
  let [depth, values, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') inString = !inString;
    else if (inString) at += Number(mark === '\\');
    else if (mark === '}' || mark === ']') depth--;
    else if ((mark === '{' || mark === '[') && ++depth > IMPORT_LIMITS.jsonDepth) {
      refuse(
        `That is nested more than ${IMPORT_LIMITS.jsonDepth} levels deep, which is more than Vigil reads.`,
      );
    } else if ((mark === ',' || mark === '{' || mark === '[') && ++values > IMPORT_LIMITS.jsonValues) {
      refuse(`A JSON file can hold ${withCommas(IMPORT_LIMITS.jsonValues)} values at most. ${smaller}`);
    }
  }
}
