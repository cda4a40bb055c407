import type { ActedRow, Performance } from '../../scene/performance.ts';
import type { Scene } from '../../scene/types.ts';
import type { JobChannel, JobHost } from '../jobs/protocol.ts';

/** The cards for each figure that was led or spoken for. `scene` is the one that was acted in. */
export async function cardsOf(
  jobs: JobHost,
  scene: Scene,
  performance: Performance,
): Promise<readonly ActedRow[]> {
  let channel: JobChannel | undefined;
  const rows = await new Promise<readonly ActedRow[]>((resolve) => {
    channel = jobs.open({ job: 'convert', scene, performance }, (reply) => {
      if (reply.type === 'rows') resolve(reply.rows);
    });
  });
  channel?.close();
  return rows;
}
