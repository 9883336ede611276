# No template, but how the `general` PTX in an export of release 0.1.0 is launched. It never changes.
format: 1  # Edition 1.1.
name: general
source: released_general.cl
applies: cuda
launches:
  - kernel: gemm
    when: k > 0
    threads: 64
    groups: min(ceil_div(m, 32) * ceil_div(n, 32) * batch, 1 << 24)
    shared_memory: 2 * 8 * 33 * sum_size
    args: [standard, long batch, int transa, int transb, int epilogue]
  - kernel: scale
    when: k == 0
    threads: 64
    groups: min(ceil_div(m * n * batch, 64), 1 << 20)
    args: [standard, long batch, int epilogue]
