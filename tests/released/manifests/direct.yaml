format: 1
name: direct
revision: 1
about: straight from global memory, for skinny problems and batches of tiny ones
source: direct.cl
include: [reduce.part.yaml]
applies:
  - min(m, n) <= 64 || m * n <= 65536
  - k < 2147000000
params:
  thread_m: [1, 2, 4, 8]
  thread_n: {values: [1, 2, 4, 8], default: 4}
  depth: {values: [1, 2, 4, 8, 16], default: "min(8, 16 / dtype_size)"}
  teams: [1, 2, 4, 8, 16, 32, 64, 128, 256]
  in_flight: {values: [1, 2, 4, 8], default: 2}
  threads: {values: [32, 64, 128, 256], default: "max(teams, if(max_threads >= 128, 128, 32))"}
  split_k: [1, 2, 4, 8, 16, 33, 66, 132, 264, 528]
  bake: [0, 1]
  early_launch: [0, 1]
presets:
  - {when: m <= 4 && transb, thread_m: "if(m == 1, 1, 4)", thread_n: 2, teams: 128, in_flight: "if(m == 1, 4, 2)"}
  - {when: m <= 4 && !transb, thread_m: "if(m == 1, 1, 4)", thread_n: "min(8, 16 / dtype_size)", depth: 2, teams: 16, in_flight: 4, threads: 256}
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
  teams_inside: if(m > n, transa == 0, transb != 0)
  run_n: min(thread_n, 16 / out_size)
  out_run_size: run_n * out_size
  wide_c: align_c >= out_run_size
  baked_m: bake * m
  baked_n: bake * n
  baked_k: bake * k
  baked_slices: bake * split_k
  partial: split_k > 1
  patches: ceil_div(m, thread_m) * ceil_div(n, thread_n) * batch
  groups: ceil_div(patches * teams, threads)
  registers: 24 + (thread_m * thread_n * sum_size + in_flight * depth * (thread_m + thread_n) * max(dtype_size, 2)) / 4

  # The estimate, in cycles, with constants fitted to trials on an H200: the cache serves a load in
  # a few, and each round of loads waits for memory.
  loads: (thread_m * depth * dtype_size) / size_a + (thread_n * depth * dtype_size) / size_b
  blocks_each: ceil_div(ceil_div(k, depth), split_k * teams)
  warps: ceil_div(groups * split_k, compute_units) * threads / 32
  arithmetic: depth * (thread_m * thread_n * (1 + 3 * complex) * if(in(dtype, f64, c64), if(in(sm, 60, 70, 80, 90, 100), 2, 32), 1) + (dtype_size != sum_size) * (thread_m + thread_n))
  load_cycles: loads * 76 + (thread_m + thread_n) * depth * dtype_size * 4 + (transb && teams < 8) * thread_n * min(32, ceil_div(n, thread_n)) * 132
  busy: warps * (blocks_each * max(arithmetic * 44, load_cycles) / 100 + 2 + thread_m * thread_n * if(teams > 1, 999, 500) / 100)
  waiting: ceil_div(warps, min(48, 2048 / (registers + 16))) * (ceil_div(blocks_each, in_flight) * (303 + in_flight * arithmetic * 272 / 100) + 197 + 21 * (teams > 1))
  memory_ns: operand_bytes * 88 / 100 / bandwidth
constraints:
  - teams <= threads
  - registers <= 200 && in_flight * loads <= 64
  - split_k * teams * in_flight <= max(1, k / depth) || (split_k == 1 && teams * in_flight <= 16)
  - patches < 1 << 30
  - early_launch == 0 || (cuda && sm >= 90)
estimate: reduce_ns + if(cpu, 5000 + ceil_div(patches, compute_units) * thread_m * thread_n * k, 912 + 34 * !early_launch * (sm >= 90) + max(max(busy, waiting) * 1000 / clock_mhz, memory_ns) + min(busy, waiting) * 1700 / clock_mhz)
launches:
  - kernel: gemm
    threads: threads
    groups: [groups, split_k]
    shared_memory: if(teams > 1, threads * thread_m * thread_n * sum_size, 0)
    dependent: true
    args: [standard, buffer partials, int batch, int split_k, int early_launch]
