// Shows an animation that the referee made: tiles, and the changes to them. It knows no game's rules.

/**
 * Tiles and pictures are bytes in base64. A point is the index of its tile.
 * @typedef {{background: number, accent: number, landmark: boolean, picture: string, hidesTruth?: boolean,
 *   meaning?: string}} Sprite
 * @typedef {{index: number, colour: number | null, label: string}} Mark
 * @typedef {{caption: string, moves: number, focus: number, heading?: number, marks?: Mark[]}} Picture
 * @typedef {Picture & {changes: number[]}} Frame Changes are pairs: index, tile.
 * @typedef {{moves: number, sent: string, answer: string, stderr: string}} Turn
 * @typedef {Picture & {width: number, height: number, thinWalls: boolean, tiles: string, frames: Frame[],
 *   fault: number, bestRoute: number[], truth: string, sprites: Sprite[], faultSprite: Sprite,
 *   palette: number[], tints: number[], rowsUpward: boolean, firstNumber: number, turns: Turn[],
 *   chapters: {title: string, moves: number}[]}} Replay
 */

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @param {HTMLCanvasElement} canvas */
const penFor = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {Replay} */
const replay = JSON.parse(input("animation").textContent ?? "");
const view = /** @type {HTMLCanvasElement} */ (document.getElementById("view"));
const chapterList = /** @type {HTMLSelectElement} */ (document.getElementById("chapter"));
const SPRITE_SIDE = 16;
const colours = replay.palette.map((colour) => "#" + colour.toString(16).padStart(6, "0"));

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {Sprite} sprite */
function toCanvas(sprite) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SPRITE_SIDE, height: SPRITE_SIDE });
  const pen = penFor(canvas);
  decode(sprite.picture).forEach((ink, i) => {
    pen.fillStyle = colours[ink] ?? "transparent";
    pen.fillRect(i % SPRITE_SIDE, Math.floor(i / SPRITE_SIDE), 1, 1);
  });
  return canvas;
}

const pictures = replay.sprites.map(toCanvas);
const faultPicture = toCanvas(replay.faultSprite);
const tiles = decode(replay.tiles);
const truth = decode(replay.truth);
const marks = new Map((replay.marks ?? []).map((mark) => [mark.index, mark]));
/** @type {Set<number>} */
const landmarks = new Set();
tiles.forEach((tile, index) => replay.sprites[tile].landmark && landmarks.add(index));
let position = 0;
// How far the zoomed view has been dragged from the player, in pixels.
const dragged = [0, 0];

/** Swaps a frame's tiles and marks with those on show, so that doing it again undoes it. @param {Frame} frame */
function swap({ changes, marks: changedMarks = [] }) {
  changedMarks.forEach((mark, i) => {
    changedMarks[i] = marks.get(mark.index) ?? { index: mark.index, colour: null, label: "" };
    marks.set(mark.index, mark);
  });
  for (let i = 0; i < changes.length; i += 2) {
    const index = changes[i];
    [tiles[index], changes[i + 1]] = [changes[i + 1], tiles[index]];
    if (replay.sprites[tiles[index]].landmark) landmarks.add(index);
    else landmarks.delete(index);
  }
}

/** @param {number} frames */
const pictureAt = (frames) => replay.frames[frames - 1] ?? replay;
/** Where a tile begins, in cells. @param {number} tile */
const edge = (tile) => (replay.thinWalls ? Math.floor(tile / 2) * 1.16 + (tile % 2) * 0.16 : tile);
/** @param {number} index */
const pointOf = (index) => [index % replay.width, Math.floor(index / replay.width)];

/** Sizes the canvas, and returns a cell's size and the pixel at which each column and row begins. */
function layOut() {
  const density = window.devicePixelRatio;
  // For the labels, and for markers that are larger than their cells.
  const margin = Math.round(26 * density);
  const room = [input("caption").clientWidth, Math.max(240, window.innerHeight * 0.6)].map(
    (side) => side * density - 2 * margin,
  );
  const sides = [replay.width, replay.height];
  const fitting = Math.min(room[0] / edge(sides[0]), room[1] / edge(sides[1]), 96 * density);
  const zoomed = 32 * density;
  /** @type {HTMLElement} */ (input("zoom").parentElement).hidden = fitting >= zoomed * 0.75;
  const cell = input("zoom").checked ? Math.max(fitting, zoomed) : fitting;
  const shown = sides.map((side, axis) => Math.max(1, Math.floor(Math.min(room[axis], edge(side) * cell))));
  [view.width, view.height] = shown.map((side) => side + 2 * margin);
  view.style.width = `${view.width / density}px`;
  view.classList.toggle("zoomed", cell > fitting);

  const focus = pointOf(pictureAt(position).focus);
  const [xs, ys] = sides.map((side, axis) => {
    const centred = (edge(focus[axis]) + 0.5) * cell - shown[axis] / 2;
    const within = (/** @type {number} */ pixel) =>
      Math.max(0, Math.min(pixel, edge(side) * cell - shown[axis]));
    const offset = within(within(centred) - dragged[axis]);
    dragged[axis] = within(centred) - offset;
    return Array.from({ length: side + 1 }, (_, tile) => Math.round(edge(tile) * cell - offset));
  });
  return { cell, xs, ys, shown, margin };
}

/** Numbers the rows and columns as messages do. @param {CanvasRenderingContext2D} pen @param {ReturnType<typeof layOut>} layout */
function drawLabels(pen, { cell, xs, ys, shown, margin }) {
  Object.assign(pen, {
    font: `${margin * 0.42}px system-ui`,
    fillStyle: "#8a8398",
    textAlign: "center",
    textBaseline: "middle",
  });
  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((count) => count * cell >= margin * 0.8) ?? 1000;
  [xs, ys].forEach((edges, axis) => {
    const cells = replay.thinWalls ? (edges.length - 2) / 2 : edges.length - 1;
    for (let number = replay.firstNumber * every; number < cells + replay.firstNumber; number += every) {
      const count = number - replay.firstNumber;
      const place = axis === 1 && replay.rowsUpward ? cells - 1 - count : count;
      const tile = replay.thinWalls ? 2 * place + 1 : place;
      const centre = (edges[tile] + edges[tile + 1]) / 2;
      if (centre < 0 || centre > shown[axis]) continue;
      pen.fillText(
        String(number),
        axis === 0 ? centre : -margin * 0.55,
        axis === 0 ? -margin * 0.55 : centre,
      );
    }
  });
}

/** Shows the turn that follows this many moves. @param {number} moves */
function showTurn(moves) {
  const turn = replay.turns.filter((one) => one.moves <= moves).pop();
  const next = replay.turns.find((one) => one.moves > moves);
  input("turn").hidden = !turn;
  if (!turn) return;
  const isKept = moves === turn.moves || !next || next.moves - turn.moves <= turn.answer.length;
  input("turn-title").textContent = isKept
    ? `The turn of move ${turn.moves + 1}`
    : "Turns in the middle of a long match are not kept";
  input("turn-answer").textContent = isKept ? turn.answer.trim() || "nothing" : "…";
  input("turn-stderr").textContent = isKept ? turn.stderr : "";
  input("turn-sent").textContent = isKept ? turn.sent.replaceAll("\t", "\n") || "Nothing new." : "";
}

/** Which tile each pixel along one side shows. @param {number[]} edges @param {number} pixels */
function tilesByPixel(edges, pixels) {
  let tile = 0;
  return Int32Array.from({ length: pixels }, (_, pixel) => {
    while (tile < edges.length - 2 && edges[tile + 1] <= pixel) tile++;
    return tile;
  });
}

/** @param {CanvasRenderingContext2D} pen @param {ReturnType<typeof layOut>} layout */
function drawTiles(pen, { cell, xs, ys, shown: [width, height], margin }) {
  const reveals = input("truth").checked;
  /** @param {number} index */
  const tileAt = (index) =>
    reveals && replay.sprites[tiles[index]].hidesTruth ? truth[index] : tiles[index];
  const hasRoom = cell >= SPRITE_SIDE / 2;
  const grounds = new Uint32Array(replay.sprites.length);
  replay.sprites.forEach((sprite, tile) => {
    const colour = replay.palette[hasRoom ? sprite.background : sprite.accent];
    new DataView(grounds.buffer).setUint32(4 * tile, colour * 256 + 255);
  });

  // Pixel by pixel, so that the work depends on the size of the view and not of the maze.
  const columns = tilesByPixel(xs, width);
  const rows = tilesByPixel(ys, height);
  const image = pen.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  rows.forEach((row, y) => {
    const start = y * width;
    if (row === rows[y - 1]) pixels.copyWithin(start, start - width, start);
    else for (let x = 0; x < width; x++) pixels[start + x] = grounds[tileAt(row * replay.width + columns[x])];
  });
  pen.putImageData(image, margin, margin);
  if (!hasRoom) return;
  for (const y of new Set(rows)) {
    for (const x of new Set(columns)) {
      const tile = tileAt(y * replay.width + x);
      if (replay.sprites[tile].picture)
        pen.drawImage(pictures[tile], xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]);
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {ReturnType<typeof layOut>} layout */
function drawTints(pen, { xs, ys }) {
  pen.globalAlpha = 0.85;
  for (const { index, colour } of marks.values()) {
    if (colour === null) continue;
    const [x, y] = pointOf(index);
    pen.fillStyle = colours[replay.tints[colour]];
    pen.fillRect(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]);
  }
  pen.globalAlpha = 1;
}

/** With a halo, so that a line does not cross them out. @param {CanvasRenderingContext2D} pen @param {ReturnType<typeof layOut>} layout */
function drawTexts(pen, { cell, xs, ys }) {
  if (cell < SPRITE_SIDE) return;
  Object.assign(pen, { font: `${cell * 0.4}px system-ui`, textAlign: "center", textBaseline: "middle" });
  Object.assign(pen, {
    fillStyle: "#1d1a26",
    strokeStyle: "#ffffffb0",
    lineWidth: cell / 10,
    lineJoin: "round",
  });
  for (const { index, label } of marks.values()) {
    const [x, y] = pointOf(index);
    const width = xs[x + 1] - xs[x];
    for (const paint of [pen.strokeText, pen.fillText])
      paint.call(pen, label, xs[x] + width / 2, (ys[y] + ys[y + 1]) / 2, width);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen @param {[number, number]} centre @param {number} radius
 * @param {number} heading In eighths of a turn.
 */
function drawArrow(pen, centre, radius, heading) {
  pen.save();
  pen.translate(...centre);
  pen.rotate((heading * Math.PI) / 4);
  pen.scale(radius, radius);
  Object.assign(pen, { fillStyle: "#1f4fae", strokeStyle: "#ffffff", lineWidth: 0.12 });
  const arrow = new Path2D("M 0 -1 L 0.7 0.75 L 0 0.35 L -0.7 0.75 Z");
  pen.fill(arrow);
  pen.stroke(arrow);
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {[number, number][]} points @param {string} colour @param {number} width */
function drawLine(pen, points, colour, width) {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(2, width), lineJoin: "round" }).stroke();
}

/** Where the player has been in a chapter, back to a frame of several moves. @param {number} chapter */
function wayIn(chapter) {
  const begins = replay.chapters[chapter - 1]?.moves ?? 0;
  const way = [];
  for (let at = position; ; at--) {
    const { focus, moves } = pictureAt(at);
    way.push(focus);
    if (moves <= begins || pictureAt(at - 1).moves < moves - 1) return way;
  }
}

function draw() {
  const layout = layOut();
  const { cell, xs, ys } = layout;
  const pen = penFor(view);
  pen.imageSmoothingEnabled = cell < SPRITE_SIDE * 1.5;
  pen.translate(layout.margin, layout.margin);
  drawLabels(pen, layout);
  pen.save();
  pen.rect(0, 0, layout.shown[0], layout.shown[1]);
  pen.clip();
  drawTiles(pen, layout);
  drawTints(pen, layout);

  /** @param {number} index @returns {[number, number]} */
  const centreOf = (index) => {
    const [x, y] = pointOf(index);
    return [(xs[x] + xs[x + 1]) / 2, (ys[y] + ys[y + 1]) / 2];
  };
  const { caption, moves, focus, heading } = pictureAt(position);
  const chapter = replay.chapters.findIndex((one) => one.moves >= moves);
  chapterList.selectedIndex = chapter;
  if (input("best").checked) drawLine(pen, replay.bestRoute.map(centreOf), "#1f6fff", cell / 6);
  if (chapter >= 0) drawLine(pen, wayIn(chapter).map(centreOf), "#23874a", cell / 12);
  drawTexts(pen, layout);

  pen.restore();
  const least = 20 * window.devicePixelRatio;
  /** @param {HTMLCanvasElement} picture @param {number} index @param {number} side */
  const mark = (picture, index, side) => {
    const [x, y] = centreOf(index);
    if (x >= 0 && y >= 0 && x <= layout.shown[0] && y <= layout.shown[1])
      pen.drawImage(picture, x - side / 2, y - side / 2, side, side);
  };
  for (const index of landmarks) mark(pictures[tiles[index]], index, Math.max(cell, least));
  if (heading !== undefined) drawArrow(pen, centreOf(focus), Math.max(cell, least) * 0.42, heading);
  if (position === replay.frames.length && replay.fault >= 0)
    mark(faultPicture, replay.fault, Math.max(cell * 0.6, least));
  input("caption").textContent = caption;
  input("slider").value = String(position);
  showTurn(moves);
}

/** @param {number} wanted */
function seek(wanted) {
  const target = Math.max(0, Math.min(wanted, replay.frames.length));
  dragged.fill(0);
  while (position < target) swap(replay.frames[position++]);
  while (position > target) swap(replay.frames[--position]);
  draw();
}

let animation = 0;

function pause() {
  cancelAnimationFrame(animation);
  animation = 0;
  input("play").textContent = "Play";
}

function play() {
  if (position === replay.frames.length) seek(0);
  const framesPerSecond = Math.max(8, replay.frames.length / 15);
  let progress = position;
  let then = performance.now();
  /** @param {number} now */
  const advance = (now) => {
    progress += (Math.max(0, now - then) / 1000) * framesPerSecond * Number(input("speed").value);
    then = now;
    if (Math.floor(progress) !== position) seek(Math.floor(progress));
    if (position === replay.frames.length) pause();
    else animation = requestAnimationFrame(advance);
  };
  animation = requestAnimationFrame(advance);
  input("play").textContent = "Pause";
}

/** @param {number} target */
function jump(target) {
  pause();
  seek(target);
}

/** @param {number} notches */
function changeSpeed(notches) {
  const speed = /** @type {HTMLSelectElement} */ (document.getElementById("speed"));
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + notches, speed.length - 1));
}

/** @type {Record<string, () => void>} */
const keys = {
  " ": () => (animation ? pause() : play()),
  ArrowLeft: () => jump(position - 1),
  ArrowRight: () => jump(position + 1),
  Home: () => jump(0),
  End: () => jump(replay.frames.length),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

input("player").addEventListener("keydown", (event) => {
  const isForControl =
    event.key === " " && /** @type {Element} */ (event.target).matches("[type=checkbox], button, summary");
  if (isForControl || event.ctrlKey || event.metaKey || event.altKey || !(event.key in keys)) return;
  event.preventDefault();
  keys[event.key]();
});
view.onpointerdown = (/** @type {PointerEvent} */ down) => {
  view.setPointerCapture(down.pointerId);
  let last = down;
  view.onpointermove = (/** @type {PointerEvent} */ move) => {
    dragged[0] += (move.clientX - last.clientX) * window.devicePixelRatio;
    dragged[1] += (move.clientY - last.clientY) * window.devicePixelRatio;
    last = move;
    draw();
  };
};
view.onlostpointercapture = () => (view.onpointermove = null);
input("play").onclick = keys[" "];
input("back").onclick = keys.ArrowLeft;
input("forward").onclick = keys.ArrowRight;
input("slider").max = String(replay.frames.length);
input("slider").oninput = () => jump(Number(input("slider").value));
for (const id of ["best", "truth", "zoom"]) input(id).onchange = draw;
/** @type {HTMLElement} */ (input("best").parentElement).hidden = replay.bestRoute.length === 0;
/** @type {HTMLElement} */ (input("truth").parentElement).hidden = truth.length === 0;
for (const { title } of replay.chapters) chapterList.add(new Option(title));
chapterList.hidden = replay.chapters.length === 0;
chapterList.onchange = () =>
  jump(replay.frames.filter(({ moves }) => moves <= replay.chapters[chapterList.selectedIndex].moves).length);
for (const { meaning, accent } of replay.sprites.filter((sprite) => sprite.meaning)) {
  const entry = Object.assign(document.createElement("span"), { textContent: meaning });
  entry.style.borderColor = colours[accent];
  input("key").append(entry, " ");
}
window.addEventListener("resize", draw);
seek(replay.frames.length);
