format: 1
name: wpt
revision: 1
about: tiles in local memory, and several results a thread
source: wpt.cl
include: [classic.part.yaml]
params:
  tile_size: {values: [4, 8, 16, 32], default: 16}
  work_per_thread: {values: [1, 2, 4, 8, 16], default: 4}
derived:
  area: round_up(m, tile_size) * round_up(n, tile_size) * batch
  cost: if(cpu, 1500 + 1500 / work_per_thread, 75 + 75 / work_per_thread + 900 / tile_size)
constraints:
  - work_per_thread <= tile_size
estimate: waiting_ns + area / compute_units * round_up(k, tile_size) / clock_mhz * cost
launches:
  - kernel: gemm
    threads: [tile_size, tile_size / work_per_thread]
    groups: area / (tile_size * tile_size)
    shared_memory: 2 * tile_size * tile_size * sum_size
