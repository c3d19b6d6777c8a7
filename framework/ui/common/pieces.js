// Drawings of a position, in units of one cell.
/** @import { Cell, Game, Layer, Piece } from "./types.js" */
import { svg } from "./dom.js";
import { contentOf, splitBoard } from "./line.js";
import { beadsPath, cellsPath, circlePath } from "./shapes.js";

/**
 * Attributes that hand a game's colours to board.css. Set them once around many boards: on each board they
 * would double the time of a frame.
 * @param {Game} game
 */
export function colours({ look }) {
  /** @type {Record<string, string>} */
  const attributes = {};
  for (const [name, { light, dark }] of Object.entries(look.colours))
    attributes[`--${name}`] = `light-dark(${light}, ${dark})`;
  return attributes;
}

/**
 * Browsers lay out text badly at a font size below one, so it is drawn large and scaled down.
 * @param {string} kind
 * @param {{ x: number, y: number, size: number }} place
 * @param {string | number} text
 */
export function writing(kind, { x, y, size }, text) {
  return svg("text", { class: kind, transform: `translate(${x} ${y}) scale(.01)`, "font-size": 100 * size }, text);
}

/**
 * The font size, up to `largest`, at which text is no wider than `room`.
 * @param {string} text
 * @param {number} room
 * @param {number} largest
 */
export function fittingSize(text, room, largest) {
  const ems = [...text].reduce((sum, character) => sum + (character < "\u1100" ? 0.62 : 1), 0);
  return Math.min(largest, room / ems);
}

/** @type {(piece: Piece, d: string) => SVGElement} */
const drawBodies = ({ side, shape }, d) => svg("path", { class: `piece side-${side} ${shape}`, d });

/** @type {(layers: Layer[]) => SVGElement[]} */
const drawLayers = (layers) => layers.map(({ kind, path }) => svg("path", { class: kind, d: path }));

/** @param {Piece} piece */
function drawLabel({ side, shape, label, ink, upside_down: isUpsideDown }) {
  const size = shape === "label" ? fittingSize(label, 0.9, 0.8) : fittingSize(label, 0.56, 0.48);
  const text = writing(`piece-label on-${shape} side-${side}`, { x: 0, y: 0, size }, label);
  if (ink) text.style.fill = `light-dark(${ink.light}, ${ink.dark})`;
  return isUpsideDown ? svg("g", { transform: "rotate(180)" }, text) : text;
}

/**
 * A piece with all that is written on it, around the origin.
 * @param {Piece} piece
 * @param {number} count
 * @param {boolean} isSmall beads would then be dust
 */
function drawPiece(piece, count, isSmall) {
  const { side, shape, label, outline, emblem } = piece;
  if (shape === "seeds") {
    const size = fittingSize(String(count), isSmall ? 0.85 : 0.55, isSmall ? 0.68 : 0.22);
    return [
      !isSmall && drawBodies(piece, beadsPath(count)),
      writing("count", { x: 0, y: isSmall ? 0 : 0.28, size }, count),
    ];
  }
  return [
    outline !== "" && drawBodies(piece, `M0 0${outline}`),
    emblem !== "" && svg("path", { class: `emblem side-${side}`, d: `M0 0${emblem}` }),
    label !== "" && drawLabel(piece),
    count > 1 && svg("path", { class: "stack-badge", d: circlePath(0.3, 0.3, 0.2) }),
    count > 1 && writing("stack-count", { x: 0.3, y: 0.3, size: fittingSize(String(count), 0.34, 0.3) }, count),
  ];
}

/**
 * Plain pieces of one kind share a path, so that a hundred boards can be redrawn in every frame.
 * @param {Game} game
 * @param {string[]} contents
 * @param {boolean} isSmall
 */
function drawPieces(game, contents, isSmall) {
  /** @type {Map<Piece, string>} */
  const plain = new Map();
  /** @type {SVGElement[]} */
  const others = [];
  contents.forEach((text, cell) => {
    const { piece, count } = contentOf(game, text);
    if (!piece) return;
    const { x, y, size, tinted } = game.look.cells[cell];
    if (piece.outline && !piece.label && !piece.emblem && count === 1 && size === 1) {
      plain.set(piece, `${plain.get(piece) ?? ""}M${x} ${y}${piece.outline}`);
    } else {
      const attributes = { class: tinted && "tinted", transform: `translate(${x} ${y}) scale(${size})` };
      others.push(svg("g", attributes, drawPiece(piece, count, isSmall)));
    }
  });
  return [...[...plain].map(([piece, d]) => drawBodies(piece, d)), ...others];
}

/**
 * @param {Cell} cell
 * @param {Piece | undefined} piece
 */
function drawLastDot({ x, y, size }, piece) {
  if (piece?.shape !== "disc" || piece.label) return null;
  return svg("path", { class: `last-dot side-${piece.side}`, d: circlePath(x, y, 0.11 * size) });
}

/**
 * It must stand inside an element that has the game's colours().
 * @param {Game} game
 * @param {string} board
 * @param {number[]} last the path of the move to mark
 */
export function drawPosition(game, board, last, isSmall = true) {
  const { look } = game;
  const contents = splitBoard(board);
  const end = last.at(-1);
  return svg(
    "g",
    { class: `position layout-${look.layout}` },
    drawLayers(look.below),
    end !== undefined && svg("path", { class: "last-cell", d: cellsPath(game, last) }),
    drawLayers(look.above),
    drawPieces(game, contents, isSmall),
    end !== undefined && drawLastDot(look.cells[end], contentOf(game, contents[end]).piece),
  );
}

/**
 * @param {Game} game
 * @param {string} board
 * @param {number[]} last
 */
export function smallBoard(game, board, last) {
  const { x, y, width, height } = game.look.bounds;
  return svg(
    "svg",
    { class: "small-board", viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": "true", ...colours(game) },
    drawPosition(game, board, last),
  );
}

/**
 * One side's piece, to stand in a line of text.
 * @param {Game} game
 * @param {number} side
 */
export function pieceIcon(game, side) {
  const piece = game.look.icons[side];
  const names = piece.outlined ? "piece-icon outlined" : "piece-icon";
  return svg(
    "svg",
    { class: names, viewBox: "0 0 1 1", "aria-hidden": "true", ...colours(game) },
    drawBodies(piece, `M.5 .5${piece.outline}`),
  );
}
