// A drawing in a child's manner, about the middle of the paper: the strokes, and then the fills.

const oval = (x, y, width, height, from = 0, turn = 6.6) =>
  Array.from({ length: 15 }, (_, at) => {
    const angle = from + (turn * at) / 14;
    return [x + width * Math.sin(angle), y + height * Math.cos(angle)];
  });

const line = (text) => text.split(', ').map((pair) => pair.split(' ').map(Number));

export const STROKES = [
  oval(0, -130, 62, 56),
  line('-42 -170, -50 -225, -20 -198, 2 -236, 22 -198, 54 -222, 44 -168'),
  line('0 -74, -34 -6, -72 78, 0 84, 76 76, 36 -4, 0 -74'),
  line('-18 -40, -80 -26, -136 -44'),
  line('18 -40, 82 -50, 134 -84'),
  line('-26 84, -36 146, -44 206, -72 210'),
  line('28 84, 40 146, 46 206, 76 208'),
  oval(-20, -142, 3, 4),
  oval(22, -143, 3, 4),
  oval(1, -122, 28, 22, -1.2, 2.4),
];

export const FILLS = [
  ['Skin 2', [40, -120]],
  ['Yellow', [2, -204]],
  ['Pink', [0, 30]],
];
