format: 1  # Edition 1.3.
name: mma
revision: 2
about: NVIDIA's tensor cores through mma.sync, under CUDA or OpenCL
source: mma.cl
include_first: [fragment.part.yaml, mma_instruction.part.yaml, weights.part.yaml]
include: [tiled.part.yaml, repack.part.yaml, reduce.part.yaml, early_launch.part.yaml, mma_served.part.yaml, store_run.part.yaml, occupancy.part.yaml, cached.part.yaml, overlap.part.yaml]
features: [scaling, weights, experts, swiglu, invariant]
applies:
  - has_mma
  - "!widened || (sm == 90 && fast_doubles)"
  - max(m, n, k) < longest_side
  - "!served || (cuda && has_async_copy && !mma_in_doubles)"
params:
  tile_m: {values: [8, 16, 32, 64, 128, 256], default: 64}
  tile_n: {values: [16, 32, 64, 128, 256], default: 64}
  tile_k: {values: [8, 16, 32, 64, 128, 256, 512, 1024], default: "if(local_memory > 99000 || tile_m + tile_n <= 96 || dtype == c64, 128, 64) / dtype_size"}
  warp_m: {values: [8, 16, 32, 64, 128], default: "max(min(16, tile_m), min(if(complex, 32, 64), tile_m / 2))"}
  warp_n: {values: [16, 32, 64], default: "max(16, min(if(mma_in_doubles, 32, 64), tile_n / 2))"}
  padding: {values: [1, 0], default: "!served"}
  stages: {values: [2, 3, 4, 5, 6], default: "if(!has_async_copy, 2, max(2, min(3 + (tile_m + tile_n <= 128), local_memory / ((tile_m + tile_n) * (tile_k * dtype_size + 32 * padding)))))"}
  repack: [0, 1]
  occupancy: [1, 2, 3, 4]
  split_k: [1, 2, 3, 4, 6, 8, 12, 16, 22, 33, 44, 66, 132, 264, 396, 528, 792]
  band: {values: [1, 4, 8, 16], default: 8}
  early_launch: {values: [0, 1], default: served && has_clusters}
  early_fetch: {values: [0, 1, 2], default: "if(served, 2, 0)"}
  spread: [0, 1]
  fused: [1, 2, 4]
  warps_k: [1, 2, 4, 8]
presets:
  - {when: dtype == f64 && cuda, tile_m: 128, tile_n: 128, stages: "min(6, local_memory / 32768)", padding: 0, spread: 1, fused: 1 + (fuses_doubles && !invariant)}
  - {when: "in(dtype, f32, f32x3) || (dtype == f64 && !cuda)", tile_m: 128, tile_n: 128, padding: 0, spread: 1}
  - {when: whole_floats && cuda, tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, padding: 0, spread: 1}
  - {when: whole_floats, tile_m: 64, tile_n: 64, padding: 0, occupancy: "if(local_memory > 99000, 3, 1)", spread: 1, fused: 1 + (dtype == f64 && fuses_doubles && !invariant)}
  - {when: whole_floats, tile_m: 64, tile_n: 32, padding: 0, occupancy: "if(local_memory > 99000, 4, 1)", spread: 1}
  - {when: whole_floats, tile_m: 32, tile_n: 32, tile_k: "if(cuda, 32, 16)", padding: 0, spread: 1}
  - {when: whole_floats, tile_m: 16, tile_n: 64, tile_k: "if(cuda, 32, 16)", warp_n: 16, padding: 0, spread: 1}
  - {when: whole_floats && n <= 16, tile_m: 64, tile_n: 16, warp_m: 16, padding: 0, spread: 1}
  - {when: complex, tile_m: 64, tile_n: 32, padding: 0, occupancy: "if(local_memory > 99000, 3, 1)", spread: 1}
  - {when: complex, tile_m: 32, tile_n: 32, padding: 0, spread: 1}
  - {when: dtype == c64 && cuda, tile_m: 32, tile_n: 32, tile_k: 16, stages: 3, padding: 0, spread: 1}
  - {when: complex, tile_m: 16, tile_n: 64, warp_n: 16, padding: 0, spread: 1}
  - {when: complex && cuda, tile_m: 16, tile_n: 64, tile_k: 256 / dtype_size, warp_n: 16, stages: 3, padding: 0, spread: 1}
  - {when: complex, tile_m: 64, tile_n: 16, warp_m: 16, padding: 0, spread: 1}
  - {when: dtype == c64, tile_m: 128, tile_n: 64, stages: "if(cuda, 4, 2)", padding: 0, spread: 1}
  - {when: "!mma_in_doubles", tile_m: 128, tile_n: 128, tile_k: 64 / dtype_size, padding: 0, early_fetch: 2}
  - {when: "!mma_in_doubles", tile_m: 128, tile_n: 64, padding: 0, early_fetch: 2}
  - {when: "!mma_in_doubles", tile_m: 64, tile_n: 64, padding: 0, early_fetch: 2}
  - {when: "min(align_a, align_b) < 4", tile_m: 64, tile_n: 64, tile_k: 128 / dtype_size, warp_m: 32, warp_n: 16, stages: 2}
  - {when: "!mma_in_doubles", tile_m: 32, tile_n: 32, padding: 0, early_fetch: 2}
  - {when: "!mma_in_doubles", tile_m: 16, tile_n: 64, warp_n: 16, padding: 0, early_fetch: 2}
  - {tile_m: 16, tile_n: 16, tile_k: 256 / dtype_size}
  # For mma_served.cu: decoding, a few dozen rows, and many.
  - {when: served, tile_m: 8, tile_n: 32, tile_k: &k_of_512 "512 / if(weights, 1, dtype_size)", warp_n: 32, warps_k: 4, stages: 3}
  - {when: served, tile_m: 8, tile_n: 32, tile_k: *k_of_512, warp_n: 32, warps_k: 8, stages: 4}
  - {when: served, tile_m: 16, tile_n: 32, tile_k: *k_of_512, warp_n: 16, warps_k: 4, stages: 3 + (local_memory > 102400)}
  - {when: served, tile_m: 16, tile_n: "if(weights, 128, 64)", tile_k: &k_of_256 "256 / if(weights, 1, dtype_size)", warp_n: 32, warps_k: 2, stages: 3}
  - {when: invariant && served, tile_m: 16, tile_n: 32, tile_k: *k_of_512, warp_n: 16, stages: 3}
  - {when: served, tile_m: 32, tile_n: 64, tile_k: *k_of_256, warp_m: 32, warp_n: 32, warps_k: 4, stages: 3}
  - {when: served, tile_m: 32, tile_n: 128, tile_k: &k_of_128 "128 / if(weights, 1, dtype_size)", warp_m: 32, warp_n: 32, stages: 3}
  - {when: served, tile_m: 64, tile_n: 128, tile_k: *k_of_128, warp_m: 64, warp_n: 32, stages: 3}
  - {when: served, tile_m: 64, tile_n: 128, tile_k: *k_of_128, warp_m: 64, warp_n: 32, warps_k: 2, stages: 3}
  - {when: served, tile_m: 128, tile_n: 128, tile_k: 128 / dtype_size, warp_m: "if(weights, 128, 64)", warp_n: "if(weights || dtype == e4m3, 32, 64)", stages: 3}
derived:
  # ldmatrix can transpose 16-bit elements, and wider ones are read singly; bytes must run along k.
  flip_a: (dtype_size == 1 || served) && transa
  flip_b: (dtype_size == 1 || served) && !transb
  pack_a: flip_a || ((repack || served) && align_a < 16)
  pack_b: flip_b || ((repack || served) && align_b < 16 && !weights)
  a_along_k: "!transa || flip_a"
  b_along_k: transb || flip_b
  length_a: if(transa, m, k) * dtype_size  # the bytes of a line
  length_b: if(transb, k, n) * dtype_size
  # Spread copies are whole or absent, so lines must end where a copy does.
  unit_a: gcd(align_a, if(spread, length_a, 16))
  unit_b: gcd(align_b, if(spread, length_b, 16))
  copy_a: if(!has_async_copy, 0, if(pack_a, 16, if(unit_a < 4, 0, unit_a)))
  copy_b: if(!has_async_copy, 0, if(pack_b, 16, if(unit_b < 4, 0, unit_b)))
  ragged_a: copy_a && !pack_a && length_a % max(copy_a, 1)
  ragged_b: copy_b && !pack_b && length_b % max(copy_b, 1)
  step_bytes: max(32, mma_depth * dtype_size)
  step: fused * step_bytes / dtype_size
  steps: tile_k / warps_k / step  # that a warp takes through a stage
  pitch_a: if(a_along_k, tile_k, tile_m) * dtype_size + padding * if(a_along_k, read_along_k, read_across_k)
  pitch_b: if(b_along_k, tile_k, tile_n) * dtype_size + padding * if(b_along_k, read_along_k, read_across_k)
  a_bytes: if(a_along_k, tile_m, tile_k) * pitch_a
  stage_bytes: a_bytes + if(b_along_k, tile_n, tile_k) * pitch_b
  threads: 32 * (tile_m / warp_m) * (tile_n / warp_n) * warps_k
  paired_c: pairs_align
  partial: split_k > 1 && !served
  copies_a: ceil_div(tile_m * tile_k * dtype_size / if(copy_a, copy_a, 16), max(threads, 1))
  b_line: if(weights, tile_k / 2, tile_k * dtype_size)  # the bytes of a column of B in a stage
  copies_b: ceil_div(tile_n * b_line / if(copy_b, copy_b, 16), max(threads, 1))
  cut_pieces: (!copy_a * copies_a + !copy_b * copies_b)  # that go through registers
  cut_registers: 9 * cut_pieces
  registers: if(in_doubles, 24, 36) + sum_registers + (warp_m + warp_n) * (fused + 1) * (1 + complex) / 4 + cut_registers
constraints:
  - warp_m <= tile_m && warp_n <= tile_n && threads <= 512
  - steps >= 2 && (served || tile_k * dtype_size <= 512)
  - copies_a + copies_b <= 32
  - fused == 1 || (whole_floats && fuses_doubles && step <= 16)
  - spread == 0 || (copy_a && copy_b && !pack_a && !pack_b && early_fetch == 0)
  - repack == 0 || min(align_a, align_b) < 16
  # Every other config adds up k one instruction after another, from the first.
  - "!invariant || (split_k == 1 && warps_k == 1 && fused == 1)"
constants:
  cold_launch_ns: 2918  # with the kernel that follows
  memory_permille: 1139
  exposed_wait_permille: 488
  exposed_memory_permille: 240
  tensor_percent: 106  # of the tensor cores' least time
  read_percent: 100  # of a cycle, for a line of a fragment; f64 products hide it
  copy_tenths: 190  # of a cycle, for a cp.async
  cut_cycles: 161  # for an unaligned piece
  burst_percent: 23  # of fetching that holds the products up, unless it is spread
  alone_percent: 60  # of its own work that a lone warp waits for
  fetch_wait_percent: 102  # likewise of its fetching
  latency_cycles: 1356  # of a load from memory
  start_cycles: 63  # from a group's start to its first products
  store_tenths: 117  # for each word of results
  single_store_tenths: 467  # where C is not aligned
  cache_cycles_per_mb: 21943  # from the shared cache
  split_percent: 121  # of reduce_ns
  repack_percent: 56  # of repack_ns
  write_cycles_per_mb: 77591  # of C, unless other groups hide them
  padded_cycles_per_mb: 43999  # from that cache into padded lines
  power_percent: 45  # of the time in that cache, which a long run pays again
costs:
  # The estimate, in cycles. A compute unit has four tensor cores, and a warp uses one of them.
  # Hopper's cycles were measured in this kernel's loop. Other kernels hide more or less of them.
  instruction_cycles: if(in_doubles, if(complex, real_products, 8 / dtype_size) * doubles_cycles, if(hopper_rates, if(dtype == e4m3, 39, 20), word_cycles))
  tensor_cycles: steps * fused * warp_m * warp_n / 128 * instruction_cycles * tensor_percent / 100
  fetch_cycles: (!!copy_a * copies_a + !!copy_b * copies_b) * copy_tenths / 10 + cut_pieces * cut_cycles
  read_cycles: if(in_doubles, 0, steps * (warp_m + warp_n) * read_percent / 100)
  warp_cycles: soft_max(tensor_cycles + !spread * fetch_cycles * burst_percent / 100, read_cycles + fetch_cycles)
  store_cycles: warp_m * warp_n / 32 * max(out_size, 4) / 4 * if(paired_c, store_tenths, single_store_tenths) / 10
  cache_cycles: tile_lines * tile_k * dtype_size * if(padding, padded_cycles_per_mb, cache_cycles_per_mb) / 1048576
  write_cycles: min(m, tile_m) * min(n, tile_n) * out_size * write_cycles_per_mb / 1048576
  working_cycles: soft_max(quarter_warps * (tiles_each * warp_cycles + (stages - 1) * fetch_cycles + store_cycles), load * tiles_each * cache_cycles) + load * write_cycles / min(load, resident)
  # After a millisecond or so the power limit sets the pace, and small tiles draw more.
  busy: working_cycles + (working_cycles > 1000 * clock_mhz) * max(0, load * tiles_each * cache_cycles - working_cycles / 4) * power_percent / 100
  waiting: ceil_div(load, resident) * (start_cycles + tiles_each * soft_max((tensor_cycles * alone_percent + fetch_cycles * fetch_wait_percent) / 100, latency_cycles / if(copy_a && copy_b, stages - 1, 1)))
estimate: if(served, max(served_ns - cached_saving, 0), kernel_ns) + repack_ns * repack_percent / 100 + reduce_ns * split_percent / 100
launches:
  - kernel: gemm
    when: "!served"
    threads: threads
    groups: groups * split_k
    shared_memory: local_bytes
    dependent: true
    args:
      - &repacked_standard
        - buffer source_a
        - long source_lda
        - long source_stride_a * (batch_a > 1)
        - buffer source_b
        - long source_ldb
        - long source_stride_b * (batch_b > 1)
        - buffer c
        - long ldc
        - long stride_c
        - buffer bias
        - buffer scale_a
        - buffer scale_b
        - scalar alpha
        - scalar beta
        - long m
        - long n
        - long k
      - buffer partials
      - int batch
      - int split_k
      - int band
      - int early_launch
  - kernel: gemm
    source: mma_served.cu
    when: served
    defines:
      dtype: ending_dtype
      stage_bytes: served_stage_bytes
      ragged_a: ragged_k
      ragged_b: ragged_k && !weights
      run: summed_run
    threads: threads
    groups: groups * split_k
    shared_memory: local_bytes
    dependent: true
    args:
      - *repacked_standard
      - &served_args [buffer offsets, buffer served_partials, int batch, int experts, int split_k, int early_launch]
      - int row_tiles
      - int band
      - long scale_a_line
      - long scale_a_block
      - long scale_b_line
      - long scale_b_block
      - long scale_b_expert
      - int nibble_bytes
  - kernel: reduce
    source: mma_served_reduce.cu
    when: sliced
    defines: {dtype: f32, run: added_run}
    threads: adders
    groups: batch * m * ceil_div(n, adders * added_run)
    dependent: true
    args: [standard, *served_args]
