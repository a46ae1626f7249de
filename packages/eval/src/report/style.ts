export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --text: #1c2128; --muted: #59636e; --rule: #d8dee4; --warning: #fff4d1;
  --series-1: #1f62d0; --series-2: #d9640a; --series-3: #17875a; --series-4: #9a4fd1;
  --series-5: #cf2f4b; --series-6: #0d8ca3; --series-7: #8f7400; --series-8: #77818c;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #11151b; --text: #e4e9ef; --muted: #9aa5b1; --rule: #303842; --warning: #3d3210;
    --series-1: #66a3ff; --series-2: #ffa04d; --series-3: #4ccb94; --series-4: #c792f5;
    --series-5: #ff7b8e; --series-6: #4fcbe0; --series-7: #dcc24a; --series-8: #8d97a3;
  }
}
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 60rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; }
h1 { font-size: 1.7rem; margin-bottom: 0.5rem; }
h2 { font-size: 1.25rem; margin: 2.5rem 0 0.75rem; }
h3 { font-size: 1rem; font-weight: 600; margin: 0 0 0.25rem; }
h1, h3, p, figcaption, td { overflow-wrap: anywhere; }
h3, p, figcaption { white-space: pre-line; }
.warning { background: var(--warning); padding: 0.5rem 0.75rem; border-radius: 6px; }
.note, figcaption { color: var(--muted); font-size: 0.87rem; margin-top: 0.4rem; }
.table { overflow-x: auto; margin-top: 1rem; }
table { border-collapse: collapse; width: 100%; font-size: 0.92rem; }
th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid var(--rule); text-align: left; }
th { color: var(--muted); font-weight: 600; vertical-align: bottom; }
td:not(.number) { min-width: 8rem; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
td.number { white-space: nowrap; }
figure { margin: 1.75rem 0; break-inside: avoid; }
figure figure { margin: 0; }
figure svg { --plot-background: var(--page); }
figure [class$="-swatches-wrap"] { font-size: 12px; }
main > p:not(.warning) { font-size: 1.07rem; max-width: 46rem; }
.narrow { display: none; }
@media screen and (max-width: 48rem) {
  .wide, .stacks thead { display: none; }
  .narrow { display: block; }
  .stacks tr { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.2rem 0.75rem; padding: 0.5rem 0; border-bottom: 1px solid var(--rule); }
  .stacks td { padding: 0; border: 0; min-width: 0; text-align: left; white-space: normal; }
  .stacks td:not(.number) { grid-column: 1 / -1; }
  .stacks td:first-child { font-weight: 600; }
  .stacks td + td::before { content: attr(data-column); display: block; color: var(--muted); font-size: 0.8rem; }
}
`;
