// Scenes that belong to neither engine. A body is a shape, a position and whether it is fixed.

const cube = { box: [1, 1, 1] };
const floor = (side) => ({ shape: { box: [side, 2, side] }, position: [0, -1, 0], isFixed: true });
const centred = (index, count, pitch) => pitch * (index - (count - 1) / 2);

/** One wall of cubes. */
function pyramid(count) {
  const base = Math.floor(Math.sqrt(2 * count));
  const rows = Array.from({ length: base }, (_, row) =>
    Array.from({ length: base - row }, (_, at) => ({
      shape: cube,
      position: [centred(at, base - row, 1), row + 0.5, 0],
    })),
  );
  return [floor(4 * base), ...rows.flat()];
}

/** Bodies that fall from a jittered lattice into a bin. */
function pile(shapes, pitch) {
  return (count, random) => {
    const side = Math.ceil(Math.cbrt(count));
    const [width, height] = [pitch * (side + 1), pitch * (count / side ** 2 + 2)];
    const walls = [-1, 1].flatMap((sign) => [
      { shape: { box: [1, height, width + 2] }, position: [(sign * (width + 1)) / 2, height / 2, 0], isFixed: true },
      { shape: { box: [width, height, 1] }, position: [0, height / 2, (sign * (width + 1)) / 2], isFixed: true },
    ]);
    const bodies = Array.from({ length: count }, (_, at) => {
      const [x, z] = [at % side, Math.floor(at / side) % side].map(
        (index) => centred(index, side, pitch) + 0.05 * (random() - 0.5),
      );
      return {
        shape: shapes[Math.floor(random() * shapes.length)],
        position: [x, pitch * (1 + Math.floor(at / side ** 2)), z],
      };
    });
    return [floor(4 * width), ...walls, ...bodies];
  };
}

export const SCENES = {
  pyramid,
  ball_pile: pile([{ radius: 0.25 }], 0.56),
  mixed_pile: pile([{ radius: 0.25 }, { box: [0.5, 0.4, 0.45] }, { radius: 0.15, length: 0.3 }], 0.7),
};
