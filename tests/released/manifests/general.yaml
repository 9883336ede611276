format: 1
name: general
revision: 1
about: the fallback for any problem on any device
source: general.cl
derived:
  tiles: ceil_div(m, 32) * ceil_div(n, 32) * batch
estimate: 3000 + ceil_div(tiles, compute_units) * ceil_div(k, 8) * if(cpu, 12000000, if(tiles < 8 * compute_units, 1800000, 800000)) / clock_mhz
launches:
  - kernel: gemm
    when: k > 0
    threads: 64
    groups: min(tiles, 1 << 24)
    shared_memory: 2 * 8 * 33 * sum_size
    args: [standard, long batch, int transa, int transb, int epilogue]
  - kernel: scale
    source: scale.cl
    when: k == 0
    threads: 64
    groups: min(ceil_div(m * n * batch, 64), 1 << 20)
    args: [standard, long batch, int epilogue]
