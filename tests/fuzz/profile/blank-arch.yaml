format: 1
device:
  backend: cuda
  name: x
  arch:
  compute_units: 1
entries:
- problem: {m: 1, n: 1, k: 1}
  template: naive
