# What mma's kernels need for row and block scales, 4-bit weights, experts and swiglu. Edition 1.3.
workspace:
  # As large as `partials`, whose size reduce.part.yaml cannot name.
  served_partials: if(sliced, split_k * reduce_quads * 4 * sum_size, 0)
derived:
  sliced: served && split_k > 1
  ragged_k: k * dtype_size % 16 > 0
  # After A and B, a stage holds each column's records, or for each block of k the scales.
  blocks: ceil_div(tile_k, scale_block)
  b_scales: ceil_div(tile_n, scale_block)
  scales_at: a_bytes + tile_n * b_line
  served_stage_bytes: round_up(scales_at + packed * tile_n * record_pitch + block_scales * blocks * (tile_m + b_scales) * 4, 128)
  local_bytes: if(served, max(stages * served_stage_bytes, (warps_k - 1) * tile_m * tile_n * 4), stages * stage_bytes)
  served_registers: if(dtype == e4m3, 72, 40) + sum_registers + warp_m * (4 + 2 * block_scales) / 8 + warp_n / 2 + cut_registers
  needed_registers: if(served, served_registers, registers)
  wanted_registers: if(served, min(served_registers + 24, 256), registers + 32)
  heights: if(routed && tile_m == warp_m, max(1, min(4, tile_m / 16)), 1)
  # The neighbouring sums of a thread, in each of the two kernels. Only the last one stores results.
  summed_run: warp_n / 8
  added_run: 4
  run_n: min(if(sliced, added_run, summed_run) / (1 + swiglu), widest_store)
  adders: 128
constraints:
  - served || (warps_k == 1 && in(warp_m, 16, 32, 64))
  - "!served || (padding == 0 && early_fetch == 2 && repack == 0)"
  - "!served || groups * split_k < 1 << 30"
constants:
  served_launch_ns: 3627
  served_memory_permille: 1170
  served_exposed_permille: 125  # of the shorter of computing and memory, which the longer does not hide
  served_tensor_percent: 110  # of the tensor cores' least time
  served_issue_percent: 173  # of a cycle, for an instruction
  served_copy_tenths: 135  # of an instruction, for a cp.async
  served_alone_percent: 94  # of its own work that a lone warp takes
  served_barrier_cycles: 53
  served_latency_cycles: 1587  # of a load from memory
  served_start_cycles: 1971  # from a group's start to its first products
  served_lookup_cycles: 900  # to find a tile's expert
  served_store_tenths: 278  # of a cycle, for each of a thread's sums
  served_cache_cycles_per_mb: 25132  # from the shared cache
  served_reduce_ns: 2079
costs:
  # Of rows that are routed at random: the experts that they meet, and the tiles that they take.
  # This is cruder than wgmma's count, and the constants above were fitted with it.
  live_experts: max(busy_experts, 1)
  live_tiles: if(routed, max(live_experts, m / tile_m + live_experts / 2), row_tiles)
  summed_rows: if(heights > 1, max(tile_m / heights, min(tile_m, (m + live_experts * tile_m / heights / 2) / live_tiles)), warp_m)
  live_groups: live_tiles * ceil_div(n, tile_n) * batch * split_k
  served_load: ceil_div(live_groups, compute_units)
  # A warp's cycles for one tile of k: on its tensor core, or in issuing instructions.
  product_cycles: if(hopper_rates, if(dtype == e4m3, 20, 9), if(fast_rates, word_cycles, if(dtype == i8, 16, 28)))
  warp_products: steps * summed_rows * warp_n / 128
  warp_issues: warp_products * if(dtype == e4m3, if(hopper_rates, 12, 5), 1) + steps * (summed_rows / 8 + warp_n * if(weights, 20, 2) / 16) + (copies_a + copies_b + packed + block_scales) * served_copy_tenths / 10 + cut_pieces * cut_cycles
  served_warp_cycles: soft_max(warp_products * product_cycles * served_tensor_percent, warp_issues * served_issue_percent) / 100
  # A group's cycles for one tile of k: in local memory, or in the shared cache.
  served_local_cycles: (served_stage_bytes + threads / 32 * (summed_rows * pitch_a + warp_n * b_line) / warps_k) / 128
  served_cache_cycles: (min(ceil_div(m, live_experts), tile_m) * pitch_a + tile_n * (b_line + packed * 32)) * served_cache_cycles_per_mb / 1048576
  ending_cycles: warp_m * warp_n / 32 * (1 + warps_k) * served_store_tenths / 20
  served_busy: soft_max(ceil_div(served_load * threads, 128) * (tiles_each * served_warp_cycles + ending_cycles / warps_k), served_load * tiles_each * soft_max(served_local_cycles, served_cache_cycles))
  served_waiting: ceil_div(served_load, resident) * (served_start_cycles + routed * served_lookup_cycles + ending_cycles + tiles_each * soft_max(served_barrier_cycles + served_warp_cycles * served_alone_percent / 100, served_latency_cycles / if(copy_b, stages - 1, 1)))
  served_compute_ns: soft_max(served_busy, served_waiting) * 1000 / clock_mhz
  served_memory_ns: operand_bytes / bandwidth * served_memory_permille / 1000
  # Its last term is the traffic in reduce_ns, which reduce.part.yaml cannot name either.
  served_ns: served_launch_ns + soft_max(served_compute_ns, served_memory_ns) + min(served_compute_ns, served_memory_ns) * served_exposed_permille / 1000 + sliced * (served_reduce_ns + results * split_k * 6 / bandwidth)
