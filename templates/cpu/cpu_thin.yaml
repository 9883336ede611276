format: 1
name: cpu_thin
revision: 1
about: a few rows or columns, for OpenCL on a CPU; the large operand is read once, unpacked
source: cpu_thin.cl
# Its kernel is valid on any OpenCL device, and a simulator calls itself a GPU.
applies: "!cuda && sm == 0"
params:
  swap: {values: [0, 1], default: n < m}
  width: {values: [2, 4, 8, 16], default: "max(2, min(16, vector_bytes * (1 + complex) / sum_size))"}
  tile_rows: {values: [1, 2, 3, 4], default: "min(4, min(m, n))"}
  lines: {values: [1, 2, 3, 4, 6, 8], default: 4}
  split: [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64]
presets:
  - {lines: 4}
  - {when: "min(m, n) == 1 && !complex", lines: 8}
  - {when: "min(m, n) * (1 + complex) >= 4", lines: 2}
derived:
  parts: 1 + complex
  thin_side: if(swap, n, m)
  long_side: if(swap, m, n)
  along_k: if(swap, transa == 0, transb != 0)
  # The most of k, and of the long side, that a block has. Both then stay in the first cache.
  stretch: if(local_memory < 131072, 512, 4096) / sum_size
  span: min(stretch, round_up(ceil_div(long_side, split * ceil_div(long_side, split * stretch)), 16))
  blocks: ceil_div(thin_side, tile_rows) * ceil_div(long_side, span) * batch
  blocks_each: ceil_div(blocks, min(max(split, batch), 32 * compute_units))
  tasks: ceil_div(blocks, blocks_each)
  spacing: if(cpu && tasks > 1, 64, 1)

  # The estimate, in cycles: a step takes one vector from each line, at the slower of the
  # multiply-adds and of 16 bytes a cycle from the outer caches.
  native: ceil_div(width * sum_size / parts, vector_bytes)
  products: tile_rows * parts * lines * native
  spills: along_k && products + lines * native + 1 > if(vector_bytes == 32, 16, 32)
  step_cycles: max(max(products * if(spills, 2, 1) + if(along_k, 0, 4 * tile_rows), 8) / 2, lines * width * dtype_size / parts / 16) + 1
  steps: if(along_k, ceil_div(span, lines) * ceil_div(k * parts, width), ceil_div(k, lines) * ceil_div(min(span, long_side) * parts, width))
  block_cycles: steps * step_cycles + tile_rows * (k + span * (4 + along_k * 6 * ceil_div(k, stretch))) + 200
constraints:
  - split <= ceil_div(long_side, 16) && k < 1 << 40
  - tile_rows * (1 + parts) * stretch * sum_size <= local_memory / 2
estimate: if(cpu, 1, 1000) * (2000 + ceil_div(tasks, compute_units) * blocks_each * block_cycles * 1000 / clock_mhz)
launches:
  - kernel: gemm
    threads: 1
    groups: tasks * spacing
    args: [standard, long batch, int span, long blocks_each, int spacing]
