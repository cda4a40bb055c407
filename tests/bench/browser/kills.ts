import fc from 'fast-check';
import { killMidEdit } from '../../support/killing.ts';
import { NO_WEBGL } from '../../support/tablet.ts';
import { ms, type Row } from '../row.ts';
import { serveApp, visit } from './session.ts';

const KILLS = 20;
const AT_RISK_MS = 250;

export const kills: Row = () =>
  visit(
    serveApp(),
    async (tablet, site) => {
      const sampling = { numRuns: KILLS, seed: 6, unbiased: true };
      let [edits, oldest] = [0, 0];
      for (const moment of fc.sample(fc.integer({ min: 300, max: 1200 }), sampling)) {
        const kill = await killMidEdit(tablet, site, moment);
        edits += kill.edits;
        oldest = Math.max(oldest, ...kill.lostAges);
      }
      const what = `The oldest edit lost in ${KILLS} kills of the browser`;
      const figure = `${ms(oldest)}, of ${edits} edits`;
      return [{ what, target: ms(AT_RISK_MS), figure, met: oldest <= AT_RISK_MS }];
    },
    { ...NO_WEBGL, serviceWorkers: 'block' },
  );
