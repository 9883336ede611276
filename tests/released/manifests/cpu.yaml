format: 1
name: cpu
revision: 1
about: packed panels and explicit vectors, for OpenCL on a CPU
source: cpu.cl
include: [reduce.part.yaml]
# Its kernel is valid on any OpenCL device, and a simulator calls itself a GPU.
applies: "!cuda && sm == 0"
params:
  width: {values: [2, 4, 8, 16], default: "max(2, min(16, vector_bytes * (1 + complex) / sum_size))"}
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
derived:
  parts: 1 + complex
  real_size: sum_size / parts
  tile_columns: vectors * width / parts
  local_bytes: min(local_memory - 256, 2097152)
  a_pitch: if(local_memory < 131072, 64, 512) + 16
  # Blocks are evened out, so that the last is not a sliver.
  across: ceil_div(n, block_n)
  columns: round_up(ceil_div(n, across), tile_columns)
  rows: round_up(ceil_div(m, split_m), tile_m)
  slice: ceil_div(k, split_k)
  depth: min(block_k, round_up(ceil_div(slice, ceil_div(slice, block_k)), 16))
  partial: split_k > 1 || (out_size != sum_size && k > depth)
  blocks: ceil_div(m, rows) * ceil_div(n, columns) * batch * split_k
  blocks_each: ceil_div(blocks, 32 * compute_units)
  spacing: if(cpu, 64, 1)

  # The estimate, in cycles: two multiply-adds a cycle, if enough are independent and few spill.
  native: ceil_div(width * real_size, vector_bytes)
  sums: tile_m * vectors * native
  spills: sums + vectors * native + 1 > if(vector_bytes == 32, 16, 32)
  step_cycles: max(sums, 10, tile_m + vectors * native + 2) * if(spills, 2, 1) + 1
  tile_cycles: parts * slice * step_cycles / 2 + ceil_div(slice, depth) * (40 + 4 * sums)
  pack_cycles: slice * (rows * (1 + 3 * (transa != 0)) + columns * (2 + (transb != 0))) * sum_size / 12
  block_cycles: rows / tile_m * (columns / tile_columns) * tile_cycles + pack_cycles + 200
constraints:
  - depth * parts <= a_pitch - 16
  - (panels * tile_m * a_pitch + depth * columns * parts * parts) * real_size <= local_bytes - 128
  - sums <= 32
  - split_m <= ceil_div(m, tile_m) && split_k <= k && k < 1 << 40
estimate: if(cpu, 1, 1000) * (reduce_ns + 2000 + ceil_div(blocks, compute_units) * block_cycles * 1000 / clock_mhz)
launches:
  - kernel: gemm
    threads: 1
    groups: ceil_div(blocks, blocks_each) * spacing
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
      - int spacing
