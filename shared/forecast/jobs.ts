import { bestPlanning } from './best-plan';
import { comparing } from './comparison';
import { forecasting } from './recovery';
import { weighing } from './what-if';

/** The work that is too long for a key to wait for. Each takes a campaign first, and yields its progress. */
export const JOBS = { forecast: forecasting, whatIf: weighing, bestPlan: bestPlanning, compare: comparing };

export type Job = keyof typeof JOBS;
export type JobArguments<J extends Job> = Parameters<(typeof JOBS)[J]>;
export type JobResult<J extends Job> =
  ReturnType<(typeof JOBS)[J]> extends Generator<number, infer Result> ? Result : never;
