import { ensureDisplay } from '../../scripts/display';
import { findRuntime } from '../../scripts/runtime';

export default async function setUp() {
  process.env.VIGIL_ELECTRON = findRuntime().executable;
  return ensureDisplay();
}
