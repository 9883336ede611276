format: 1
name: simt
revision: 1
about: register- and warp-tiled, for the plain arithmetic units of any GPU
source: simt.cl
include: [reduce.part.yaml]
params:
  tile_m: {values: [8, 16, 32, 64, 128, 256], default: 64}
  tile_n: {values: [8, 16, 32, 64, 128, 256], default: 64}
  tile_k: [8, 16, 32, 64]
  thread_m: {values: [2, 4, 8, 16], default: 4}
  thread_n: {values: [2, 4, 8, 16], default: 4}
  lanes_n: {values: [2, 4, 8, 16], default: 8}
  teams: [1, 2, 4, 8]
  stages: [2, 3, 4, 5]
  vector_size: {values: [4, 8, 16], default: "min(16, 4 * dtype_size)"}
  padding: [1, 0]
  inner_m: [0, 1]
  crossed: {values: [0, 1], default: sum_size == 4}
  occupancy: [1, 2, 3, 4]
  split_k: [1, 2, 3, 4, 6, 8, 9, 12, 16, 22, 33, 44, 66, 132, 264, 396, 528]
  band: {values: [1, 4, 8, 16], default: 8}
  early_launch: [0, 1]
presets:
  - {when: sum_size == 4 && sm > 0 && !cuda, tile_m: 128, tile_n: 128, thread_m: 16, thread_n: 8, lanes_n: 4, padding: 0}
  - {when: sum_size == 4 && cuda, tile_m: 64, tile_n: 128, thread_m: 16, thread_n: 8, occupancy: 4, stages: "if(sm >= 80 && dtype_size == 4, 3, 2)"}
  - {when: sum_size == 4 && cuda, tile_m: 128, tile_n: 128, tile_k: 16, thread_m: 16, thread_n: 8, stages: "if(sm >= 80 && dtype_size == 4, 3, 2)"}
  - {when: dtype_size == 4 && sm >= 80 && cuda, tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, teams: 2, stages: 3}
  - {when: dtype_size == 4 && sm >= 80 && !cuda, tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 16, thread_n: 8, teams: 4, stages: 3}
  - {when: dtype_size == 4 && sm >= 80 && cuda, tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 8, teams: 2, stages: 4}
  - {when: dtype_size == 4 && sm >= 80, tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, teams: 8, stages: 3}
  - {when: sum_size == 4 && sm == 0, tile_m: 128, tile_n: 128, tile_k: 8, thread_m: 8, thread_n: 8}
  - {when: sum_size <= 8, tile_m: 128, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 4}
  - {tile_m: 64, tile_n: 64, tile_k: 8 + 8 * (sum_size == 4)}
  - {tile_m: 32, tile_n: 32, tile_k: 32, teams: 4}
  - {tile_m: 16, tile_n: 16, tile_k: 32, thread_m: 4, thread_n: 2, teams: 4}
  - {tile_m: 8, tile_n: 64, tile_k: 32, thread_m: 2, thread_n: 4, teams: 2}
  - {tile_m: 128, tile_n: 16, tile_k: 16, lanes_n: 4}
  - {when: max_threads < 256 || local_memory < 32768, tile_m: 32, tile_n: 32}
derived:
  threads: tile_m / thread_m * (tile_n / thread_n) * teams
  pitch_a: tile_m + padding * 16 / sum_size
  pitch_b: tile_n + padding * 16 / sum_size
  run_m: min(thread_m, 16 / sum_size)
  run_n: min(thread_n, 16 / sum_size)
  out_run_size: run_n * out_size
  local_sums: max(stages * tile_k * (pitch_a + pitch_b), teams * tile_m / thread_m * run_m * (tile_n + 16 / sum_size))
  wide_a: align_a >= vector_size
  wide_b: align_b >= vector_size
  wide_c: align_c >= out_run_size
  loaded_each: ceil_div((tile_m + tile_n) * tile_k, max(threads, 1))
  registers: 20 + (thread_m * thread_n + 2 * (thread_m + thread_n) + loaded_each) * sum_size / 4
  partial: split_k > 1
  k_tiles: ceil_div(k, tile_k)
  groups: ceil_div(m, tile_m) * ceil_div(n, tile_n) * batch * split_k

  # The estimate, in cycles, with constants fitted to trials on an H200: a compute unit issues four
  # warps' instructions a cycle, and waits out a load's latency once for each stage.
  resident: max(1, min(65536 / max(threads * (registers + 16), 1), 2048 / max(threads, 1), max(local_memory, 65536) / (local_sums * sum_size)))
  load: ceil_div(groups, compute_units)
  together: min(load, resident)
  warps: together * threads / 32
  multiply_cost: (1 + 3 * complex) * if(in(dtype, f64, c64), if(in(sm, 60, 70, 80, 90, 100), 2, 32), if(dtype == i8, 2, 1))
  reads: ceil_div(thread_m * sum_size, 16) + ceil_div(thread_n * sum_size, 16)
  step_cycles: max(thread_m * thread_n * multiply_cost * if(crossed || sum_size > 4, 68, 74) / 100 + reads * 268 / 100, 7 * reads)
  warp_cycles: tile_k / teams * step_cycles + loaded_each * if(stages > 2, 461, 1300) / 100 + 30
  tile_cycles: max(warp_cycles * ceil_div(warps, 4) * if(warps < 8, 167, 143) / 100, 1600 / (stages - 1), together * (tile_m + tile_n) * tile_k * dtype_size * 29 / 1000)
  cycles: ceil_div(load, together) * (ceil_div(k_tiles, split_k) * tile_cycles + 3200 + loaded_each * 24 + together * tile_m * tile_n * (teams * 30 + 161) / 1000)
  memory_ns: operand_bytes * 65 / 100 / bandwidth
constraints:
  - tile_m >= thread_m * 32 / lanes_n && tile_n >= thread_n * lanes_n
  - tile_k / teams >= 2
  - crossed == 0 || sum_size == 4
  - vector_size >= dtype_size && vector_size / dtype_size <= min(tile_k, tile_m, tile_n)
  - loaded_each <= 48
  - registers <= min(255, 65536 / (threads * occupancy))
  - stages == 2 || (sm >= 80 && dtype_size == sum_size && !complex)
  - occupancy == 1 || (cuda && occupancy * local_sums * sum_size <= local_memory && occupancy * threads <= 1024)
  - early_launch == 0 || (cuda && sm >= 90)
  - split_k <= k_tiles && k_tiles < 1 << 30
estimate: reduce_ns + if(cpu, 5000 + load * ceil_div(k_tiles, split_k) * tile_k * tile_m * tile_n / 2, 258 + max(cycles * 1000 / clock_mhz, memory_ns) + min(cycles * 1000 / clock_mhz, memory_ns) * 144 / 1000)
launches:
  - kernel: gemm
    threads: threads
    groups: groups
    shared_memory: local_sums * sum_size
    dependent: true
    args: [standard, buffer partials, int batch, int split_k, int band, int early_launch]
