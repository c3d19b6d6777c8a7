// Reads a PDF with poppler-utils.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

const poppler = (program, ...args) => execFileSync(program, args, { maxBuffer: 1 << 28, stdio: "pipe" });
const pixelsPerPoint = 1.5;

/** Each line that is on the paper, with single spaces between its words. */
export function linesOf(pdf) {
  const text = String(poppler("pdftotext", "-layout", pdf, "-"));
  return text.split(/[\n\f]/).map((line) => line.trim().replace(/\s+/g, " "));
}

/** A page in shades of grey, from 0 for black to 255. */
export function pictureOf(pdf, page) {
  const file = poppler("pdftoppm", "-gray", "-r", 72 * pixelsPerPoint, "-f", page, "-l", page, pdf);
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(file.toString("latin1", 0, 30));
  return { width: Number(width), height: Number(height), pixels: file.subarray(header.length) };
}

function darkestIn({ width, pixels }, left, top, right, bottom) {
  let darkest = 255;
  for (let y = Math.floor(top); y < bottom; ++y)
    for (let x = Math.floor(left); x < right; ++x) darkest = Math.min(darkest, pixels[y * width + x]);
  return darkest;
}

export function assertDarkOnWhite(pdf) {
  const { pixels } = pictureOf(pdf, 1);
  const shareOf = (test) => pixels.filter(test).length / pixels.length;
  assert.ok(shareOf((grey) => grey === 255) > 0.6, "the paper is not white");
  assert.ok(shareOf((grey) => grey < 80) > 0.002, "the text is not dark");
}

/** Each chart lies within the margins, and has dark labels at its left and lines at its right end. */
export function assertWholeCharts(pdf, number) {
  const xml = String(poppler("pdftohtml", "-xml", "-stdout", "-zoom", pixelsPerPoint, pdf, `${pdf}.parts`));
  const charts = xml
    .split("<page ")
    .flatMap((text, page) =>
      [...text.matchAll(/<image top="(.+?)" left="(.+?)" width="(.+?)" height="(.+?)"/g)].map((found) => [
        page,
        ...found.slice(1).map(Number),
      ]),
    );
  assert.equal(charts.length, number);
  for (const [page, top, left, width, height] of charts) {
    const picture = pictureOf(pdf, page);
    const [right, bottom] = [left + width, top + height];
    const place = `the chart at ${[left, top, right, bottom]} on page ${page}`;
    const margin = 40;
    assert.ok(left > margin && right < picture.width - margin && width > picture.width / 2, place);
    assert.ok(top > margin && bottom < picture.height - margin, place);
    assert.ok(darkestIn(picture, left, top, left + 20, bottom) < 140, `${place} has no dark title`);
    assert.ok(darkestIn(picture, right - 30, top, right, bottom) < 160, `${place} has no end`);
  }
}
