format: 1  # Edition 1.2.
name: serving
revision: 2
about: row and block scales, 4-bit weights, experts and swiglu, on any device
source: serving.cl
features: [scaling, weights, experts, swiglu, invariant]
applies: served
params:
  thread_m: {values: [1, 2, 4, 8], default: 4}
  thread_n: {values: [2, 4, 8], default: 4}
  threads_m: {values: [1, 2, 4, 8, 16], default: "if(max_threads >= 64, 8, 1)"}
  threads_n: {values: [1, 4, 8, 16, 32], default: "if(max_threads >= 8, 8, 1)"}
presets:
  - {thread_m: 4}
  - {when: "!cpu && max_threads >= 256", thread_m: 8, threads_m: 16, threads_n: 16}
  - {when: "!cpu && max_threads >= 128", thread_m: 1, thread_n: 2, threads_m: 8, threads_n: 16}
  - {when: cpu, thread_m: 1, thread_n: 8, threads_m: 1, threads_n: 4}
derived:
  threads: threads_m * threads_n
  tile_m: thread_m * threads_m
  tile_n: thread_n * threads_n
  depth: 32
  pitch_a: tile_m + 1
  pitch_b: tile_n + 1
  local_sums: depth * (pitch_a + pitch_b)
  tiles: most_tiles(m, tile_m, experts) * ceil_div(n, tile_n) * batch
  groups: min(tiles, most_groups)
constraints:
  - scale_block % depth == 0 && (!weights || group_size % depth == 0)
  - thread_m * thread_n * sum_size <= 256
  - experts == 0 || m < 1 << 31
# For `depth` steps of k: the wait for memory, the loads, and the arithmetic. A GPU gets half
# its bandwidth at best, an element at a time.
estimate: 3000 + if(cpu, 0, 2 * operand_bytes / bandwidth) + ceil_div(tiles, compute_units) * ceil_div(k, depth) * (if(cpu, 0, 100) + (tile_m + tile_n) * if(cpu, 160, 3) + tile_m * tile_n * if(cpu, 64, 1) / 2) * 1000 / clock_mhz
launches:
  - kernel: gemm
    defines: {dtype: ending_dtype}
    threads: threads
    groups: groups
    loops: ceil_div(tiles, groups) * (experts + 4 + thread_m * thread_n / 2 + ceil_div(k, depth) * (ceil_div(depth * (tile_m + tile_n), threads) + depth + 6)) + 1
    shared_memory: local_sums * sum_size
    args:
      - standard
      - buffer offsets
      - long tiles
      - long batch
      - int experts
      - int group_size
      - int epilogue
      - long scale_a_line
      - long scale_a_block
      - long scale_b_line
      - long scale_b_block
      - long scale_b_expert
      - long nibble_bytes
