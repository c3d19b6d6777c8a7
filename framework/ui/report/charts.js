/** @import { Chart as ChartClass, ChartConfiguration, Plugin, ScatterDataPoint } from "chart.js" */
import { html } from "../common/dom.js";
import { compact } from "../common/format.js";
import { shortNames } from "./names.js";
import { paperWidth, withPaperForm } from "./paper.js";

/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {boolean} [log]
 * @property {boolean} [whole]
 * @property {number[]} [spans] values that it takes in
 * @property {number[]} [limits] where it begins and ends
 * @property {(value: number) => string} [text]
 */
/**
 * @typedef {ScatterDataPoint & { name?: string, text?: string }} Point `text` stands for its height
 * @typedef {{ name: string, points: Point[], dashed?: boolean }} Series
 */
/**
 * @typedef {object} Plot
 * @property {Axis} x
 * @property {Axis} y
 * @property {Series[]} series
 * @property {boolean} joined
 * @property {Axis} [right] an axis of its own for the second series
 * @property {() => number} [cursor] where to draw an upright line
 * @property {(x: number) => void} [onPick]
 */

// Series differ in shape as well as in colour.
const shapes = /** @type {const} */ ([
  "circle",
  "rect",
  "triangle",
  "rectRot",
  "crossRot",
  "star",
  "cross",
  "rectRounded",
]);
export const mostSeries = shapes.length;

/** @type {Map<ChartClass<"scatter">, Plot>} */
const charts = new Map();

/** @type {(canvas: Element, name: string) => string} */
const themed = (canvas, name) => getComputedStyle(canvas).getPropertyValue(name).trim();

/** @type {Plugin<"scatter">} writes each named point's name beside it, where there is room */
const pointNames = {
  id: "pointNames",
  afterDatasetsDraw(chart) {
    const { ctx, chartArea } = chart;
    const dots = chart.getDatasetMeta(0).data;
    const taken = dots.map(({ x, y }) => ({ left: x - 4, right: x + 4, y }));
    ctx.fillStyle = themed(chart.canvas, "--text");
    ctx.font = `11px ${Chart.defaults.font.family}`;
    ctx.textBaseline = "middle";
    const points = /** @type {Point[]} */ (chart.data.datasets[0]?.data ?? []).slice(0, 40);
    shortNames(points.map(({ name }) => name ?? "")).forEach((name, index) => {
      if (!name) return;
      const { x, y } = dots[index];
      const { width } = ctx.measureText(name);
      const spot = [0, -12, 12]
        .flatMap((rise) =>
          [x + 8, x - 8 - width, x - width / 2].map((left) => ({ left, right: left + width, y: y + rise })),
        )
        .find(
          (box) =>
            box.left > chartArea.left &&
            box.right < chart.width &&
            !taken.some((other) => other.left < box.right && box.left < other.right && Math.abs(other.y - box.y) < 11),
        );
      if (!spot) return;
      taken.push(spot);
      ctx.fillText(name, spot.left, spot.y);
    });
  },
};

/** @type {(at: () => number) => Plugin<"scatter">} */
const cursorLine = (at) => ({
  id: "cursorLine",
  beforeDatasetsDraw({ ctx, chartArea, scales, canvas }) {
    ctx.fillStyle = themed(canvas, "--text");
    ctx.fillRect(scales.x.getPixelForValue(at()) - 0.5, chartArea.top, 1, chartArea.height);
  },
});

/**
 * @param {Element} canvas
 * @param {Axis} axis
 * @param {number[]} values
 */
function scale(canvas, { title, log, whole, spans, limits, text = compact }, values) {
  const color = themed(canvas, "--muted");
  const common = {
    title: { display: true, text: title, color },
    grid: { color: themed(canvas, "--line"), borderColor: color },
  };
  /** @param {string | number} value */
  const callback = (value) => text(Number(value));
  const range = limits
    ? { min: limits[0], max: limits[1] }
    : spans && { suggestedMin: Math.min(...spans), suggestedMax: Math.max(...spans) };
  const ticks = { color, callback, precision: whole ? 0 : undefined, includeBounds: !limits };
  if (!log) return { ...common, ...range, ticks };
  const low = Math.floor(Math.log10(values.reduce((a, b) => Math.min(a, b), Infinity)));
  const high = Math.floor(Math.log10(values.reduce((a, b) => Math.max(a, b), 0))) + 1;
  const powers = Array.from({ length: Math.max(0, high - low + 1) }, (_, step) => ({ value: 10 ** (low + step) }));
  return {
    ...common,
    type: /** @type {const} */ ("logarithmic"),
    min: powers[0]?.value,
    max: powers.at(-1)?.value,
    ticks: { color, callback, maxRotation: 0 },
    afterBuildTicks: (/** @type {{ ticks: object[] }} */ built) => void (built.ticks = powers),
  };
}

/**
 * @param {Element} canvas in the page, whose colours it takes
 * @param {Plot} plot
 * @returns {ChartConfiguration<"scatter">}
 */
function configure(canvas, { x, y, right, series, joined, cursor, onPick }) {
  const colors = themed(canvas, "--series").split(" ");
  const labels = shortNames(series.map(({ name }) => name));
  const drawable = series.map(({ points }) =>
    points.filter((point) => (!x.log || point.x > 0) && (!y.log || point.y > 0)),
  );
  const datasets = series.map(({ dashed }, index) => {
    const color = colors[index % colors.length];
    return {
      label: labels[index],
      data: drawable[index],
      yAxisID: right && index === 1 ? "right" : "y",
      showLine: joined,
      borderColor: color,
      backgroundColor: color,
      borderWidth: 2,
      borderDash: dashed ? [6, 4] : [],
      pointStyle: shapes[index % shapes.length],
      pointRadius: dashed || (joined && drawable[index].length > 80) ? 0 : 3.5,
      clip: 8,
    };
  });
  return {
    type: "scatter",
    data: { datasets },
    plugins: cursor ? [pointNames, cursorLine(cursor)] : [pointNames],
    options: {
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: { top: 6 } },
      interaction: { mode: "nearest", intersect: false },
      onClick: (event, _, chart) => onPick?.(chart.scales.x.getValueForPixel(event.x ?? 0) ?? 0),
      scales: {
        ...(right && { right: { ...scale(canvas, right, []), position: "right", grid: { drawOnChartArea: false } } }),
        x: scale(
          canvas,
          x,
          drawable.flat().map((point) => point.x),
        ),
        y: scale(
          canvas,
          y,
          drawable.flat().map((point) => point.y),
        ),
      },
      plugins: {
        legend: {
          display: joined,
          position: "bottom",
          labels: { color: themed(canvas, "--text"), usePointStyle: true, boxWidth: 10, boxHeight: 7, padding: 16 },
        },
        tooltip: {
          callbacks: {
            label: ({ raw, datasetIndex, parsed }) => {
              const { name = series[datasetIndex].name, text } = /** @type {Point} */ (raw);
              const along = (x.text ?? compact)(parsed.x);
              return `${name}: ${x.title} ${along}, ${y.title} ${text ?? (y.text ?? compact)(parsed.y)}`;
            },
          },
        },
      },
    },
  };
}

/** @param {Element} holder whose charts' cursors have moved */
export function repaintCharts(holder) {
  for (const chart of charts.keys()) if (holder.contains(chart.canvas)) chart.draw();
}

/** Frees the charts that have left the page. */
export function forgetOldCharts() {
  for (const chart of charts.keys()) {
    if (chart.canvas.isConnected) continue;
    charts.delete(chart);
    chart.destroy();
  }
}

/**
 * Draws it anew, in the paper's size and colours and finely enough to print.
 * @param {HTMLElement} sheet
 * @param {Plot} plot
 */
function printChart(sheet, plot) {
  const legendHeight = plot.joined ? 14 * plot.series.length : 0;
  const canvas = html("canvas", { width: paperWidth, height: 260 + legendHeight });
  sheet.append(canvas);
  const settings = configure(canvas, plot);
  const drawn = new Chart(canvas, {
    ...settings,
    options: { ...settings.options, responsive: false, devicePixelRatio: 3 },
  });
  // Freeing a chart wipes its canvas.
  const copy = html("canvas", { width: canvas.width, height: canvas.height });
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  drawn.destroy();
  canvas.replaceWith(copy);
}

/**
 * The chart is drawn as soon as the caller has put it on the page.
 * @param {string} title
 * @param {Plot} plot
 */
export function chart(title, plot) {
  const canvas = html("canvas", { role: "img", "aria-label": title });
  queueMicrotask(() => {
    if (!canvas.isConnected) return;
    Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
    charts.set(new Chart(canvas, configure(canvas, plot)), plot);
  });
  const holder = html("div", { class: "chart", "--lines": plot.joined && plot.series.length }, canvas);
  return html(
    "figure",
    {},
    html("figcaption", {}, title),
    withPaperForm(holder, (sheet) => printChart(sheet, plot)),
  );
}

document.addEventListener("themechange", () => {
  for (const [chart, plot] of charts) {
    const { data, options = {} } = configure(chart.canvas, plot);
    Object.assign(chart, { data, options }).update();
  }
});
