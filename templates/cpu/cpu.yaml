format: 1  # Edition 1.2.
name: cpu
revision: 1
about: packed panels and explicit vectors, for OpenCL on a CPU
source: cpu.cl
include_first: [cpu_vector.part.yaml]
include: [reduce.part.yaml]
applies: plain_opencl
params:
  width: {values: [2, 4, 8, 16], default: vector_width}
  vectors: {values: [1, 2, 3, 4], default: "if(vector_bytes == 64, 4, 2)"}
  tile_m: {values: [1, 2, 3, 4, 5, 6, 8, 12, 14], default: 6}
  block_k: {values: [16, 32, 64, 128, 192, 256, 384, 512], default: "if(local_memory < 262144, 16, 256 / (1 + complex))"}
  block_n: {values: [16, 32, 64, 96, 128, 192, 256, 384, 512, 1024], default: "if(local_memory < 262144, 16, 1024 / sum_size)"}
  panels: {values: [1, 2, 4, 8, 16], default: "if(transa && local_memory >= 524288, 8, 1)"}
  split_m: [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64]
  split_k: [1, 2, 4, 8, 16, 32, 64]
presets:
  - {tile_m: 6}
  # NEON has 32 registers too, and up to four multiply-adds a cycle to keep busy.
  - {when: vector_bytes == 16, tile_m: 5, vectors: 4}
  - {when: m <= 4, tile_m: "if(m == 3, 4, m)", vectors: "if(m <= 2 || vector_bytes != 32, 4, 2)"}
  - {when: n * sum_size <= vector_bytes, tile_m: 12, vectors: 1}
  - {when: vector_bytes == 64 && n * sum_size < 1024, tile_m: 8, vectors: 2}
  # The other tiles that fill 16 registers, of which one may waste less of a short side.
  - {when: "vector_bytes == 32 && min(m, n) <= 128", tile_m: 4, vectors: 3}
  - {when: vector_bytes == 32 && m <= 32, tile_m: 5}
  # A deep k is best shared among the cores, since each then packs only its part of A and of B.
  - {when: &deep "k > 4 * max(m, n) && batch < compute_units", split_k: &slices "if(compute_units > 4, 8, 2)"}
  - {when: *deep, split_k: *slices, vectors: "if(vector_bytes == 32, 3, 2)", tile_m: "if(vector_bytes == 64, 8, if(vector_bytes == 32, 4, 6))"}
derived:
  tile_columns: vectors * width / parts
  local_bytes: min(local_memory - 256, 2097152)
  most_steps: if(local_memory < 131072, 64, 512)
  a_pitch: most_steps + 16
  # Blocks are evened out, so that the last is not a sliver.
  across: ceil_div(n, block_n)
  columns: round_up(ceil_div(n, across), tile_columns)
  rows: round_up(ceil_div(m, split_m), tile_m)
  slice: ceil_div(k, split_k)
  depth: min(block_k, round_up(ceil_div(slice, ceil_div(slice, block_k)), 16))
  partial: split_k > 1 || (out_size != sum_size && k > depth)
  blocks: ceil_div(m, rows) * ceil_div(n, columns) * batch * split_k
  blocks_each: ceil_div(blocks, most_tasks)
  sums: tile_m * vectors * native
constraints:
  - depth * parts <= most_steps
  - (panels * tile_m * a_pitch + depth * columns * parts * parts) * real_size <= local_bytes - 128
  - sums <= 32
  - split_m <= ceil_div(m, tile_m) && split_k <= k
# Factors are thousandths.
constants:
  launch_ns: 2000
  step_factor: 500
  spill_factor: 2000
  store_cycles: 40
  sum_cycles: 4
  pack_a_factor: 83
  turned_a_factor: 170
  pack_b_factor: 167
  turned_b_factor: 250
  start_cycles: 200
costs:
  # Two multiply-adds a cycle, if enough are independent and few spill.
  spills: sums + vectors * native + 1 > vector_registers
  step_slots: max(sums, 10, tile_m + vectors * native + 2) * if(spills, spill_factor, 1000) / 1000 + 1
  tile_cycles: parts * slice * step_slots * step_factor / 1000 + ceil_div(slice, depth) * (store_cycles + sum_cycles * sums)
  pack_cycles: slice * (rows * if(transa, turned_a_factor, pack_a_factor) + columns * if(transb, turned_b_factor, pack_b_factor)) * sum_size / 1000
  block_cycles: rows / tile_m * (columns / tile_columns) * tile_cycles + pack_cycles + start_cycles
estimate: slowdown * (reduce_ns + launch_ns + ceil_div(blocks, compute_units) * block_cycles * 1000 / clock_mhz)
launches:
  - kernel: gemm
    threads: 1
    groups: ceil_div(blocks, blocks_each) * task_groups
    args:
      - standard
      - buffer partials
      - long batch
      - int split_k
      - int partial
      - long rows
      - int columns
      - int depth
      - int panels
      - long blocks_each
      - int task_groups
