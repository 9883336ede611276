format: 1
device: {backend: cuda, name: sm_90, arch: sm_90, compute_units: 132}
entries:
- a: b
- c: [d]
- e:
