# The faults are arguments, so that one compile serves them all.
format: 1
name: faulty
source: faulty.cl
sizes: {n: 1000, reference_fault: 0}
buffers:
  x: {type: f32, length: n}
  y: {type: f32, length: n, fill: {from: 1, to: 2}, output: true, tolerance: 1e-3}
  keys: {type: i64, length: n + 1, output: true}
bytes: 20 * n
flops: 2 * n
reference:
  kernel: update
  threads: 1
  groups: 1
  args: [buffer x, buffer y, buffer keys, buffer scratch, long n, int reference_fault]
params:
  fault: {from: 0, to: 16}
derived:
  broken: fault == 12
workspace: {scratch: 4}
launches:
  - kernel: update
    threads: 1
    groups: 1
    args: [buffer x, buffer y, buffer keys, buffer scratch, long n, int fault]
