/** The drawings in the challenges. */
import type { Corners } from '../sketch.ts';

/** An open car that faces right, from the middle of its underside. */
// prettier-ignore
export const CAR: Corners = [
  [-196, 0], [-212, -16], [-216, -72], [-228, -124], [-196, -120], [-160, -96], [-104, -92], [-88, -80],
  [-80, -32], [40, -32], [52, -84], [44, -156], [60, -160], [92, -96], [168, -88], [204, -68], [220, -36],
  [216, -12], [200, 0],
];

/** An open lift with a rail at each side, from the middle of its underside. */
// prettier-ignore
export const LIFT: Corners = [
  [-112, 0], [-128, -16], [-128, -104], [-118, -112], [-108, -104], [-104, -28],
  [104, -28], [108, -104], [118, -112], [128, -104], [128, -16], [112, 0],
];

/** The frame that it goes up, from the middle of its foot. */
// prettier-ignore
export const SHAFT: Corners = [
  [-156, 0], [-156, -816], [-180, -816], [0, -888], [180, -816], [156, -816], [156, 0],
  [136, 0], [136, -800], [-136, -800], [-136, 0],
];

/** A catapult's arm, from its hinge: a cup on the left, and on the right a tray for a weight. */
// prettier-ignore
export const ARM: Corners = [
  [-350, 14], [-376, -8], [-384, -52], [-366, -52], [-352, -14], [-268, -14], [-256, -44], [-240, -44],
  [-232, -14], [216, -14], [224, -52], [240, -52], [240, 14],
];

/** Its stand, from the same hinge. */
// prettier-ignore
export const STAND: Corners = [
  [-16, -24], [16, -24], [72, 128], [104, 128], [104, 152], [-104, 152], [-104, 128], [-72, 128],
];

/** A fishing rod that bends to the right, from its foot. */
// prettier-ignore
export const ROD: Corners = [
  [-12, 0], [40, -176], [112, -312], [208, -408], [320, -456], [322, -446], [216, -396], [126, -302],
  [58, -168], [12, 0],
];

/** A post with a beam to the right, from its foot. */
// prettier-ignore
export const CRANE: Corners = [
  [-16, 0], [-16, -480], [336, -480], [336, -452], [112, -452], [16, -356], [16, 0],
];
