format: 1  # Edition 1.2.
name: snug
revision: 1
about: tensor cores on tiles cut to fit small or narrow matrices, at any alignment
source: snug.cl
include_first: [mma_instruction.part.yaml]
include: [tiled.part.yaml, reduce.part.yaml, cached.part.yaml, overlap.part.yaml, early_launch.part.yaml]
applies:
  - cuda && has_async_copy && (in(dtype, f16, bf16, tf32) || (mma_in_doubles && fast_doubles))
  - complex || (m <= 256) + (n <= 256) + (k <= 256) >= 2
  - min(align_a, align_b) >= dtype_size && align_c >= out_size
  - max(m, n, k) < longest_side
params:
  warp_m: [16, 32, 48, 64]
  warps_n: {from: 1, to: 8, step: 1}
  # The defaults share n and m out evenly, among as few tiles as the registers allow.
  warp_n: {from: 8, to: 96, step: 8, default: "round_up(ceil_div(n, warps_n * ceil_div(n, warps_n * if(complex, 40, 64))), 8)"}
  warps_m: {from: 1, to: 8, step: 1, default: "ceil_div(m, warp_m * ceil_div(m, warp_m * (8 / warps_n)))"}
  passes: [1, 2, 4, 8]
  tile_k: {values: [16, 32, 48, 64, 96, 128, 192, 256], default: "if(k <= 128, 128, 32)"}
  stages: {values: [1, 2, 3, 4], default: "if(k <= 128, 1, 2)"}
  spare_registers: {values: [24, 32, 48, 64, 96], default: "if(complex, 48, 32)"}
  split_k: [1, 2, 3, 4, 6, 8, 12, 16, 33, 66, 132, 264, 396, 528, 792, 1056]
  early_launch: [0, 1]
presets:
  - {when: dtype != c64 || m > 32 || n <= 8}
  - {when: "!complex", spare_registers: 24}
  - {when: "!complex && m > 16", warp_m: 32, warps_n: "min(4, ceil_div(n, 64))"}
  - {when: n > 32 && !complex, warp_m: 32, warps_n: "min(4, ceil_div(n, 32))"}
  - {when: n > 24, warps_n: "min(4, ceil_div(n, 32))"}
  - {when: n > 8 && m <= 32, warps_n: "min(4, ceil_div(n, 8))"}
  - {when: m > 128 && n <= 64 && !complex && (n <= 16 || dtype_size == 2), warp_m: 64}
  - {when: m > 256 && k <= 64, warps_m: 4, passes: 4}
  - {when: m > 256 && k <= 64, warps_m: 4, passes: 2}
  - {when: complex && m > 32 && n > 32 && k > 32, warps_n: 2, warp_n: 16, warps_m: 2, tile_k: 32, stages: 2}
  - {when: complex && m > 64 && n > 32, warp_m: 32, warps_n: 4, warp_n: 16, warps_m: 2, tile_k: 32, stages: 2, spare_registers: 64}
derived:
  step: mma_depth
  pass_rows: warp_m * warps_m
  tile_m: pass_rows * passes
  tile_n: warp_n * warps_n
  warps: warps_m * warps_n
  threads: 32 * warps
  partial: split_k > 1
  depth: min(k, tile_k)

  # The bytes in a line of each block. Whole lines that are dense and unaligned are copied flat.
  # Others get a pitch that is an odd number of `banks`, which keeps a warp's reads apart.
  length_a: if(transa, min(m, tile_m), depth) * dtype_size
  length_b: if(transb, depth, min(n, tile_n)) * dtype_size
  length_c: min(n, tile_n) * out_size
  banks_a: if(transa, read_across_k, read_along_k)
  banks_b: if(transb, read_along_k, read_across_k)
  banks_c: min(8 * out_size, 64)
  flat_a: lda * dtype_size == length_a && length_a % (2 * banks_a) != 0
  flat_b: ldb * dtype_size == length_b && length_b % (2 * banks_b) != 0
  flat_c: ldc * out_size == length_c && length_c % (2 * banks_c) != 0
  pitch_a: if(flat_a, length_a, round_up(length_a + 16 * (align_a < 16) + banks_a, 2 * banks_a) - banks_a + lda * dtype_size % 16)
  pitch_b: if(flat_b, length_b, round_up(length_b + 16 * (align_b < 16) + banks_b, 2 * banks_b) - banks_b + ldb * dtype_size % 16)
  pitch_c: if(flat_c, length_c, round_up(length_c + banks_c, 2 * banks_c) - banks_c + ldc * out_size % 16)
  lanes_a: if(flat_a, 0, min(32, power_of_two(ceil_div(length_a + 16 - align_a, 16))))
  lanes_b: if(flat_b, 0, min(32, power_of_two(ceil_div(length_b + 16 - align_b, 16))))
  lanes_c: if(flat_c, 0, min(32, power_of_two(ceil_div(length_c + 16 - align_c, 16))))
  a_bytes: round_up(if(transa, depth * pitch_a + tile_m * dtype_size, tile_m * pitch_a) + 16, 16)
  stage_bytes: a_bytes + round_up(if(transb, tile_n * pitch_b, depth * pitch_b + tile_n * dtype_size) + 16, 16)
  start_c: if(passes > 1, stage_bytes, 0)
  local_bytes: max(stages * stage_bytes, if(partial, 0, start_c + min(m, pass_rows) * pitch_c + 16))
  used_registers: max(if(in_doubles, 64, 40), round_up(sum_registers + spare_registers, 8))
constraints:
  - threads <= 512
  - used_registers <= 256 && register_groups > 0
  - passes == 1 || (k_tiles == 1 && stages == 1)
constants:
  cold_launch_ns: 3031  # with the kernel that follows
  memory_permille: 1248
  exposed_wait_permille: 601
  exposed_memory_permille: 153
  tensor_percent: 89  # of the tensor cores' least time
  read_percent: 306  # of a cycle, for a read of local memory
  convert_percent: 208  # for a read of f32, with its conversion
  step_percent: 1920  # for each instruction's steps of k
  line_cycles: 29  # for each line that is not copied flat
  ragged_line_cycles: 87  # for one of C with partial pieces
  tile_cycles: 122  # for each tile of k
  result_tenths: 238  # for each word of results
  alone_percent: 166  # of its own work that a lone warp waits for
  latency_cycles: 1359  # of a load from memory
  group_cycles: 125  # to start a group
  cache_cycles_per_mb: 1637  # from the shared cache
  split_percent: 163  # of reduce_ns
costs:
  # The estimate, in cycles. A compute unit has four tensor cores, and a warp uses one of them.
  passes_each: min(passes, ceil_div(m, pass_rows))
  steps: passes_each * ceil_div(ceil_div(k, split_k), step)
  instruction_cycles: real_products * if(in_doubles, doubles_cycles, word_cycles)
  tensor_cycles: steps * warp_m * warp_n / 128 * instruction_cycles * tensor_percent / 100
  share_percent: if(widened, convert_percent * dtype_size / 4, read_percent * if(in_doubles, dtype_size / 4, 8 / dtype_size))
  line_trips: if(flat_a, 0, ceil_div(if(transa, depth, min(m, tile_m)) * lanes_a, threads)) + if(flat_b, 0, ceil_div(if(transb, min(n, tile_n), depth) * lanes_b, threads))
  fetched_bytes: tile_lines * depth * dtype_size
  fetch_cycles: tile_cycles + line_trips * line_cycles
  store_cycles: passes_each * warp_m * warp_n / 32 * result_tenths * max(out_size, 4) / 40 + (!partial && !flat_c) * min(m, tile_m) * lanes_c * if(whole_rows_c, line_cycles, ragged_line_cycles) / threads
  issue_cycles: tiles_each * fetch_cycles + steps * (step_percent + (warp_m + warp_n) / 8 * share_percent) / 100 + store_cycles
  busy: max(quarter_warps * (tensor_cycles + issue_cycles) + load * tiles_each * fetched_bytes * cache_cycles_per_mb / 1048576, load * group_cycles)
  waiting: (max(load, resident) + round_up(load, resident)) * (ceil_div(tiles_each, stages * stages) * latency_cycles + (tensor_cycles + issue_cycles) * alone_percent / 100) / (2 * resident)
estimate: kernel_ns + reduce_ns * split_percent / 100
launches:
  - kernel: gemm
    # This caps the registers, and no further on a large compute unit than on a small one.
    defines: {occupancy: "min(register_groups, min(unit_groups, 16), min(unit_threads, 1536) / threads)"}
    threads: threads
    groups: [groups, split_k]
    shared_memory: local_bytes
    dependent: true
    args:
      - standard
      - buffer partials
      - int batch
      - int split_k
      - int tile_k
      - int pitch_a
      - int pitch_b
      - int pitch_c
      - int a_bytes
      - int start_c
      - int stage_bytes
      - long span_a
      - long span_b
      - int early_launch
