# Ours
format: 1
device: {backend: cuda, name: sm_90, arch: sm_90, compute_units: 132}
owner: 'a # b'
entries:
- {problem: {m: 1, n: 1, k: 1, sparse: 1}, template: later, params: &p {x: [1, 2]}}
# Checked
- problem:
    M: 9 # hot
    n: 9
    k: 9
  template: naive
  notes: *p
  text: !t |
    two
    lines
last: "\t"
