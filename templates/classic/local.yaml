format: 1
name: local
revision: 1
about: square tiles in local memory
source: local.cl
include: [classic.part.yaml]
params:
  tile_size: {values: [4, 8, 16, 32], default: "if(max_threads >= 256, 16, 4)"}
derived:
  area: round_up(m, tile_size) * round_up(n, tile_size) * batch
estimate: waiting_ns + area / compute_units * round_up(k, tile_size) / clock_mhz * if(cpu, 3000, 150 + 900 / tile_size)
launches:
  - kernel: gemm
    threads: [tile_size, tile_size]
    groups: area / (tile_size * tile_size)
    shared_memory: 2 * tile_size * tile_size * sum_size
