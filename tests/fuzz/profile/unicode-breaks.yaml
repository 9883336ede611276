format: 1
device: {backend: cuda, name: sm_90, arch: sm_90, compute_units: 132}
# a owner: me
entries:
- problem: {m: 1, n: 1, k: 1}
  template: naive
  note: one     two # b  more: 1 # c
