format: 1
name: simt
revision: 2
about: register- and warp-tiled, for the plain arithmetic units of any GPU
source: simt.cl
include: [tiled.part.yaml, store_run.part.yaml, reduce.part.yaml, occupancy.part.yaml, cached.part.yaml, overlap.part.yaml, early_launch.part.yaml]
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
  - {when: sum_size == 4 && cuda, tile_m: 64, tile_n: 128, thread_m: 16, thread_n: 8, occupancy: 4, stages: "if(has_async_copy && dtype_size == 4, 3, 2)"}
  - {when: sum_size == 4 && cuda, tile_m: 128, tile_n: 128, tile_k: 16, thread_m: 16, thread_n: 8, stages: "if(has_async_copy && dtype_size == 4 && (transa || !transb), 3, 2)"}
  - {when: dtype_size == 4 && has_async_copy && cuda, tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, teams: 2, stages: 3}
  - {when: dtype_size == 4 && has_async_copy && !cuda, tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 16, thread_n: 8, teams: 4, stages: 3}
  - {when: dtype_size == 4 && has_async_copy && cuda, tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 8, teams: 2, stages: 4}
  - {when: dtype_size == 4 && has_async_copy, tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, teams: 8, stages: 3}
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
  longest_run: 16 / sum_size
  pitch_a: tile_m + padding * longest_run
  pitch_b: tile_n + padding * longest_run
  stage_sums: tile_k * (pitch_a + pitch_b)
  run_m: min(thread_m, longest_run)
  run_n: min(thread_n, longest_run)
  store_rows: tile_m / thread_m * run_m  # of a team, in one pass of store_tile()
  store_pitch: tile_n + longest_run
  local_sums: max(stages * stage_sums, teams * store_rows * store_pitch)
  wide_a: align_a >= vector_size
  wide_b: align_b >= vector_size
  loaded_each: ceil_div((tile_m + tile_n) * tile_k, max(threads, 1))
  needed_registers: 20 + (thread_m * thread_n + 2 * (thread_m + thread_n) + loaded_each) * sum_size / 4
  wanted_registers: needed_registers + 16
  local_bytes: local_sums * sum_size
  partial: split_k > 1
constraints:
  - tile_m >= thread_m * 32 / lanes_n && tile_n >= thread_n * lanes_n
  - tile_k / teams >= 2
  - crossed == 0 || sum_size == 4
  - vector_size >= dtype_size && vector_size / dtype_size <= min(tile_k, tile_m, tile_n)
  - loaded_each <= 48
  - stages == 2 || (has_async_copy && dtype_size == sum_size && !complex)
  - k_tiles < 1 << 30
constants:
  cold_launch_ns: 2585  # with the kernel that follows
  memory_permille: 1124
  exposed_wait_permille: 302
  exposed_memory_permille: 303
  multiply_percent: 101  # of a cycle, for a multiply-add
  uncrossed_percent: 154  # the same, with conflicts among the registers
  read_percent: 99  # of a cycle, for a read of local memory
  local_tenths: 162  # of local memory's time, for a read
  plain_load_percent: 204  # of a cycle, for each word that is fetched
  transposing_copy_percent: 1177  # the same, transposed by cp.async
  transposing_fetch_percent: 1650  # or through registers
  alone_percent: 134  # of its own work that a lone warp waits for
  latency_cycles: 1480  # of a load from memory
  setup_cycles: 203  # for each warp
  store_tenths: 200  # for each word of results
  single_store_tenths: 186  # where C is not aligned
  cache_cycles_per_mb: 25201  # from the shared cache
  split_percent: 103  # of reduce_ns
costs:
  # The estimate, in cycles. A compute unit issues four warps' instructions a cycle; some
  # older ones multiply at half that rate, which hides part of the rest.
  reads: ceil_div(thread_m * sum_size, 16) + ceil_div(thread_n * sum_size, 16)
  step_tenths: max(thread_m * thread_n * multiply_cost * if(dtype == i8, 2, 1) * if(crossed || sum_size > 4, multiply_percent, uncrossed_percent) / 10 + reads * read_percent / 10, reads * local_tenths)
  transposing_percent: if(stages > 2, transposing_copy_percent, transposing_fetch_percent * if(tile_k > 16, 2, 1))
  load_tenths: (tile_m * if(transa && wide_a, plain_load_percent, transposing_percent) + tile_n * if(!transb && wide_b, plain_load_percent, transposing_percent)) * tile_k * sum_size / 40 / max(threads, 1)
  warp_cycles: (tile_k / teams * step_tenths + load_tenths) / if(in(sm, 60, 70, 75, 80), 6, 10)
  store_cycles: thread_m * thread_n * sum_size / 4 * (store_tenths + !wide_c * single_store_tenths / teams) / 10
  cache_cycles: tile_lines * tile_k * dtype_size * cache_cycles_per_mb / 1048576
  busy: soft_max(quarter_warps * (tiles_each * warp_cycles + setup_cycles + store_cycles), load * tiles_each * cache_cycles)
  waiting: ceil_div(load, resident) * (setup_cycles + store_cycles + tiles_each * soft_max(warp_cycles * alone_percent / 100, latency_cycles / (stages - 1)))
estimate: if(cpu, reduce_ns + 5000 + load * tiles_each * tile_k * tile_m * tile_n / 2, kernel_ns + reduce_ns * split_percent / 100)
launches:
  - kernel: gemm
    threads: threads
    groups: groups * split_k
    shared_memory: local_bytes
    dependent: true
    args: [standard, buffer partials, int batch, int split_k, int band, int early_launch]
