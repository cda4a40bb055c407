/** All that the editor needs of the physics. It is handed over, so that it can load after the stage shows. */
export { Forecast } from '../sim/forecast/forecast.ts';
export { Run } from '../sim/timeline/run.ts';
export { studioHere as studio } from '../sim/timeline/production.ts';
