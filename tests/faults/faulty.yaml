format: 1
name: faulty
source: faulty.cl
applies: dtype == f32
params:
  fault: {from: 0, to: 11}
launches:
  - kernel: gemm
    threads: [8, 8]
    groups: ceil_div(m, 8) * ceil_div(n, 8) * batch
