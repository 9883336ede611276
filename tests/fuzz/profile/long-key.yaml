format: 1
device: {backend: cuda, name: sm_90, arch: sm_90, compute_units: 132}
entries:
- problem: {m: 1, n: 1, k: 1}
  template: naive
  kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk: 1
  ? "two\nlines"
  : 2
