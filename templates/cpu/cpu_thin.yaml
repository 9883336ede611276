format: 1  # Edition 1.2.
name: cpu_thin
revision: 1
about: a few rows or columns, for OpenCL on a CPU; the large operand is read once, unpacked
source: cpu_thin.cl
include_first: [cpu_vector.part.yaml]
applies: plain_opencl
params:
  swap: {values: [0, 1], default: n < m}
  width: {values: [2, 4, 8, 16], default: vector_width}
  tile_rows: {values: [1, 2, 3, 4], default: "min(4, min(m, n))"}
  lines: {values: [1, 2, 3, 4, 6, 8], default: 4}
  stretch_kib: {values: [1, 4, 8, 16, 32], default: "if(local_memory < 131072, 1, if(local_memory < 524288, if(tile_rows <= 2 && !complex, 16, 4), if(tile_rows <= 2, 32, 16)))"}
  split: [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64]
presets:
  - {lines: 4}
  - {when: "min(m, n) * (1 + complex) >= 4", lines: 2}
  - {when: "max(m, n) <= 16", swap: n >= m, lines: 2}
derived:
  thin_side: if(swap, n, m)
  long_side: if(swap, m, n)
  along_k: if(swap, transa == 0, transb != 0)
  stretch: stretch_kib * 1024 / sum_size
  local_sums: tile_rows * (1 + parts) * stretch  # the totals, and each part of the small operand
  # Each tile of rows passes over the same lines, which should then still be in the second cache.
  # Local memory is about its size. Lines across k would be cut too short for the prefetcher.
  most_span: if(along_k && thin_side > tile_rows, min(stretch, max(32, round_up(local_memory / (k * dtype_size), 16))), stretch)
  span: min(most_span, round_up(ceil_div(long_side, split * ceil_div(long_side, split * most_span)), 16))
  blocks: ceil_div(thin_side, tile_rows) * ceil_div(long_side, span) * batch
  blocks_each: ceil_div(blocks, min(max(split, batch), most_tasks))
  tasks: ceil_div(blocks, blocks_each)
  spacing: if(tasks > compute_units, task_groups, 1)
constraints:
  - split <= ceil_div(long_side, 16)
  - local_sums * sum_size <= local_memory / 2
# Factors are thousandths.
constants:
  launch_ns: 2000
  product_factor: 750
  spill_factor: 2000
  read_factor: 62
  reread_factor: 120
  near_factor: 250
  pack_factor: 1000
  turned_pack_factor: 2000
  result_cycles: 4
  lane_sum_cycles: 6
  ragged_cycles: 20
  start_cycles: 200
costs:
  # A step takes one vector from each line, at the slower of the multiply-adds and of the reads from
  # the outer caches.
  products: tile_rows * parts * lines * native
  spills: along_k && products + lines * native + 1 > vector_registers
  busy: max(products * if(spills, spill_factor, 1000) / 1000 + if(along_k, 0, 4 * tile_rows), 8)
  step_millicycles: max(busy * product_factor, lines * width * dtype_size / parts * read_factor) + 1000
  steps: if(along_k, ceil_div(span, lines) * ceil_div(k * parts, width), ceil_div(k, lines) * ceil_div(min(span, long_side) * parts, width))
  small_along_k: if(swap, transb != 0, transa == 0)
  row_cycles: k * if(small_along_k, pack_factor, turned_pack_factor) / 1000 + span * (result_cycles + along_k * lane_sum_cycles * ceil_div(k, stretch))
  # A line that ends inside a vector is finished an element at a time.
  ragged_lines: if(along_k, span * (k * parts % width != 0), k * (long_side * parts % width != 0))
  # A later tile of rows waits for what is no longer near. Half of the second cache is sure to be,
  # and so is a part of the last, where vectors are narrow enough for it to keep up.
  near_bytes: max(local_memory / 2, (vector_bytes < 64) * cache_size / compute_units * near_factor / 1000)
  uncached_bytes: max(min(span, long_side) * k * dtype_size - near_bytes, 0)
  reread_bytes: uncached_bytes - uncached_bytes / ceil_div(thin_side, tile_rows)
  block_cycles: steps * step_millicycles / 1000 + reread_bytes * reread_factor / 1000 + ragged_lines * ragged_cycles + tile_rows * row_cycles + start_cycles
estimate: slowdown * (launch_ns + ceil_div(tasks, compute_units) * blocks_each * block_cycles * 1000 / clock_mhz)
launches:
  - kernel: gemm
    threads: 1
    groups: tasks * spacing
    args: [standard, long batch, int span, long blocks_each, int spacing]
