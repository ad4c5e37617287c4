/** Unit shapes as triangles: six numbers a corner, its position and then its normal. */
const TURN = 2 * Math.PI;

function surface(columns, rows, corner) {
  const numbers = [];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      for (const [across, up] of [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]]) {
        numbers.push(...corner((column + across) / columns, (row + up) / rows));
      }
    }
  }
  return numbers;
}

const box = [0, 1, 2].flatMap((axis) => [-1, 1].flatMap((side) =>
  surface(1, 1, (u, v) => {
    const turned = (values) => values.map((_, index) => values[(index + 3 - axis) % 3]);
    return [...turned([side / 2, side * (u - 0.5), v - 0.5]), ...turned([side, 0, 0])];
  })));

const cylinder = [
  ...surface(32, 1, (u, v) => {
    const [x, y] = [Math.cos(u * TURN), Math.sin(u * TURN)];
    return [x / 2, y / 2, v - 0.5, x, y, 0];
  }),
  ...[-1, 1].flatMap((side) => surface(32, 1, (u, v) =>
    [v * Math.cos(u * TURN) / 2, -side * v * Math.sin(u * TURN) / 2, side / 2, 0, 0, side])),
];

const sphere = surface(16, 10, (u, v) => {
  const ring = Math.sin(v * Math.PI);
  const normal = [ring * Math.cos(u * TURN), ring * Math.sin(u * TURN), -Math.cos(v * Math.PI)];
  return [...normal.map((each) => each / 2), ...normal];
});

export const SHAPES = { box, cylinder, sphere };
