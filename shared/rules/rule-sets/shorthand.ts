import type { Step, Test } from '../../model/rule-set';

// Shorter ways to write the built-in documents.

export function when(test: Test, ...then: Step[]): Step {
  return { do: 'if', test, then, otherwise: [] };
}

export function unless(test: Test, ...otherwise: Step[]): Step {
  return { do: 'if', test, then: [], otherwise };
}

export function atLeast(left: string, right: string): Test {
  return { is: 'figure', left, compares: 'at least', right };
}
