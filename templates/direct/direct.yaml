format: 1  # Edition 1.2.
name: direct
revision: 1
about: straight from global memory, for skinny problems and batches of tiny ones
source: direct.cl
include: [store_run.part.yaml, stream.part.yaml, reduce.part.yaml, cached.part.yaml, overlap.part.yaml, early_launch.part.yaml]
applies:
  - min(m, n) <= 64 || m * n <= 65536
  - k < longest_side
params:
  thread_m: [1, 2, 4, 8]
  thread_n: {values: [1, 2, 4, 8], default: 4}
  depth: {values: [1, 2, 4, 8, 16], default: "min(8, 16 / dtype_size)"}
  teams: [1, 2, 4, 8, 16, 32, 64, 128, 256]
  in_flight: {values: [1, 2, 4, 8], default: 2}
  threads: {values: [32, 64, 128, 256, 512], default: "max(teams, if(max_threads >= 128, 128, 32))"}
  split_k: [1, 2, 4, 8, 16, 33, 66, 132, 264, 528]
  bake: [0, 1]
  early_launch: [0, 1]
presets:
  - {when: m <= 4 && transb, thread_m: "if(m == 1, 1, 4)", thread_n: 2, teams: 128, in_flight: "if(m == 1, 4, 2)"}
  - {when: m <= 4 && !transb, thread_m: "if(m == 1, 1, 4)", thread_n: "min(8, 16 / dtype_size)", depth: 2, teams: 16, in_flight: 4, threads: 256}
  - {when: m <= 4 && !transb && k >= 128, thread_m: "if(m == 1, 1, 4)", thread_n: "min(8, 16 / dtype_size)", depth: 4, teams: 32, in_flight: "if(m == 1, 4, 2)", threads: 256}
  - {when: m <= 4 && !transb && k >= 512, thread_m: "if(m == 1, 1, 4)", thread_n: "min(8, 16 / dtype_size)", depth: 4, teams: 128, in_flight: "if(m == 1, 4, 2)", threads: 256}
  - {when: m <= 16 && transb && k >= 128, thread_m: "if(m == 1, 1, 4)", thread_n: 2, teams: 32, in_flight: "if(m == 1 && k * dtype_size > 1024, 4, 2)"}
  - {when: n <= 4, thread_m: 4, thread_n: 1, teams: 32}
  - {when: k <= 64, thread_m: 4, in_flight: 1}
  - {when: k <= 64, thread_m: 2}
  - {when: k <= 16, thread_m: 1}
  - {when: m > 4, thread_m: 2, thread_n: 2, teams: 8}
  - {when: m > 4 && k > 64, thread_m: 4, teams: 16, in_flight: 1}
derived:
  # The widest access that an operand's alignment, and across k its extent, allow.
  size_a: max(dtype_size, min(align_a, if(transa, gcd(thread_m, if(m % thread_m, 1, m)), depth) * dtype_size))
  size_b: max(dtype_size, min(align_b, if(transb, depth, gcd(thread_n, if(n % thread_n, 1, n))) * dtype_size))
  hints_b: cuda && sm >= 80 && transb && size_b == 16 && teams >= 32
  teams_inside: if(m > n, transa == 0, transb != 0)
  warp_teams: if(teams_inside, min(teams, 32), ceil_div(32 * teams, threads))
  shuffled_teams: if(cuda, warp_teams, 1)
  run_n: min(thread_n, widest_store)
  baked_m: bake * m
  baked_n: bake * n
  baked_k: bake * k
  baked_slices: bake * split_k
  partial: split_k > 1
  patches: ceil_div(m, thread_m) * ceil_div(n, thread_n) * batch
  groups: ceil_div(patches * teams, threads)
  registers: 24 + (thread_m * thread_n * sum_size + in_flight * depth * (thread_m + thread_n) * max(dtype_size, 2)) / 4
  used_registers: registers + 16
  local_bytes: if(teams > shuffled_teams, threads * thread_m * thread_n * sum_size, 0)
  loads_a: thread_m * depth * dtype_size / size_a
  loads: loads_a + thread_n * depth * dtype_size / size_b
constraints:
  - teams <= threads
  - registers <= 200 && in_flight * loads <= 64
  - split_k * teams * max(1, in_flight / 2) <= max(1, k / depth) || (split_k == 1 && teams * in_flight <= 16)
  - patches < 1 << 30
constants:
  cold_launch_ns: 2761  # with the kernel that follows
  memory_permille: 1103
  exposed_wait_permille: 378
  exposed_memory_permille: 455
  multiply_percent: 42  # of a cycle, for a multiply-add
  byte_permille: 198  # of a cycle, for each byte that a thread loads
  line_percent: 39  # for each line of A that a load touches
  setup_cycles: 50  # for each warp
  store_percent: 71  # for each word of results
  single_store_percent: 1934  # where C is not aligned
  add_up_percent: 779  # for each word that teams add up
  latency_cycles: 454  # of a load from memory
  alone_percent: 631  # of its own work that a lone warp waits for
  shuffle_cycles: 199  # to add up within a warp
  narrow_percent: 132  # for an element of under 4 bytes, loaded singly
  round_cycles: 434  # to add up through local memory
  ragged_cycles: 45  # for each step after the last whole block
  cache_cycles_per_mb: 30481  # from the shared cache
  leftover_percent: 65  # of latency_cycles, for each of the last blocks but one, which wait in turn
  split_percent: 89  # of reduce_ns
costs:
  # The estimate, in cycles: the cache serves a load in a few, and each round of loads waits for
  # memory. A warp's load costs more for each further line that it touches.
  blocks_each: ceil_div(ceil_div(k, depth), split_k * teams)
  leftover: max(blocks_each % in_flight, k / depth / (split_k * teams) % in_flight)
  arithmetic: depth * (thread_m * thread_n * multiply_cost + (dtype_size != sum_size) * (thread_m + thread_n))
  warp_columns: min(32 / warp_teams, ceil_div(n, thread_n))
  warp_rows: ceil_div(32, warp_teams * warp_columns)
  lines_a: loads_a * if(transa, warp_teams, ceil_div(warp_rows * min(128, max(thread_m * lda, 1) * dtype_size), 128))
  narrow_loads: (dtype_size < 4) * depth * ((size_a == dtype_size) * thread_m + (size_b == dtype_size) * thread_n)
  block_percent: arithmetic * multiply_percent + (thread_m + thread_n) * depth * dtype_size * byte_permille / 10 + lines_a * line_percent + narrow_loads * narrow_percent
  finish_cycles: thread_m * thread_n * sum_size / 4 * (if(wide_c, store_percent, single_store_percent) / warp_teams + (teams > 1) * add_up_percent) / 100
  cache_cycles: (round_up(min(n, threads / teams * thread_n) * dtype_size, if(transb, 1, 64)) + thread_m * dtype_size) * teams * depth * cache_cycles_per_mb / 1048576
  busy: soft_max(load * threads / 32 * (blocks_each * block_percent / 100 + setup_cycles + finish_cycles), load * blocks_each * cache_cycles)
  # Each further row of patches reads B again, and from memory where the cache cannot hold it.
  reread_ns: (ceil_div(m, thread_m) - 1) * batch * (min(4 * b_bytes / max(cache_size, 1), 2) * b_bytes / 2) / bandwidth
  waiting: ceil_div(load, resident) * ((ceil_div(blocks_each, in_flight) * 100 + max(leftover - 1, 0) * leftover_percent) * latency_cycles / 100 + blocks_each * (block_percent * alone_percent / 10000) + (k % depth) * ragged_cycles + ((teams > shuffled_teams) + (teams > 8 * shuffled_teams) + (teams > 64 * shuffled_teams)) * round_cycles + (shuffled_teams > 1) * shuffle_cycles)
# The nanosecond breaks a tie in favour of an early launch.
estimate: if(cpu, reduce_ns + 5000 + ceil_div(patches, compute_units) * thread_m * thread_n * k, kernel_ns + reread_ns + !early_launch * has_clusters + reduce_ns * split_percent / 100)
launches:
  - kernel: gemm
    threads: threads
    groups: [groups, split_k]
    shared_memory: local_bytes
    dependent: true
    args: [standard, buffer partials, int batch, int split_k, int early_launch, int b_outgrows_cache && m <= thread_m]
