# What wgmma's estimate is made of.
# Fitted on an H100, but for split_store_factor, which was set by eye from a few timings.
# `gemm-tune` fits them all to a device's own trials.
# Factors are in thousandths, and times in nanoseconds or cycles. Edition 1.1.
constants:
  launch_ns: 2716
  cluster_ns: 101
  slice_ns: 20
  widths_ns: 420
  late_ns: 96
  tensor_factor: 1191
  promoted_factor: 1070
  lone_promoted_factor: 1319
  planes_factor: 2000
  read_factor: 456
  write_factor: 1186
  across_factor: 1456
  unaligned_factor: 2380
  stage_cycles: 12
  lone_stage_cycles: 40
  multicast_cycles: 16
  latency_cycles: 2561
  cache_bytes_a_cycle: 3380
  cluster_cache_factor: 855
  near_blocks: 14
  kept_factor: 156
  cluster_kept_factor: 812
  warm_factor: 605
  multicast_factor: 10
  memory_factor: 1129
  short_read_factor: 1011
  narrow_read_factor: 12
  shared_read_factor: 43
  tensor_energy: 1175
  shared_energy: 27
  cache_energy: 14
  memory_energy: 25
  overlap_factor: 8
  tile_cycles: 946
  store_factor: 54
  short_store_factor: 49
  plain_store_factor: 82
  partial_store_factor: 20
  drained_store_factor: 115
  scalar_store_factor: 231
  split_store_factor: 900
  held_factor: 249
  drain_bytes_a_cycle: 3884
  exchange_cycles: 32
  exchange_factor: 196
  partial_factor: 1104
  scaled_factor: 1058
  b_scale_cycles: 16
  swap_scaled_factor: 1399
  int4_cycles: 142
  mxfp4_cycles: 181
  records_cycles: 244
  lone_decode_factor: 1087
  warp_decode_factor: 892
  warp_width_factor: 16
  turn_cycles: 259
  turn_factor: 3062
  ahead_factor: 41
  dispatch_cycles: 56
  run_factor: 2195
  swap_run_factor: 3831
  run_stage_cycles: 313
  routing_ns: 1652
  restart_ns: 2793
  spread_factor: 1838
  doubt_factor: 1413
  decode_energy: 439
  unswapped_read_factor: 25
  spilled_read_factor: 78
  box_cycles: 8
costs:
  # With experts, the tiles of a usual routing. Some have no rows, and the others' are spread evenly
  # around their mean, so `spilled` thousandths of them need one tile more than the smallest do.
  live: max(busy_experts, 1)
  reach: max(expert_spread * spread_factor / 1000, 1)
  fewest_tiles: ceil_div(max(m / live - reach, 1), a_rows)
  spilled: max(m / live + reach - fewest_tiles * a_rows, 0) * 500 / reach
  usual_tiles: live * (fewest_tiles * 1000 + spilled) / 1000
  usual_width: if(routed && swap, max(narrowest, min(width, round_up(ceil_div(m, usual_tiles), 8))), summed_width)
  usual_blocks: if(routed, usual_tiles * ordered * cluster, uncut_blocks)
  sharing: if(routed, usual_tiles / live, if(swap, across, down))

  # A block's cycles for one slab: it waits for the tensor cores, for shared memory, which feeds them
  # and takes in the loads, and for loads that the ring is too short to hide.
  lone: consumers == 1 || pingpong
  x_loaded: min(tile_m, rows) * x_lines / tile_m
  lines: x_loaded + min(if(routed && swap, round_up(usual_width, routed_box), y_lines), round_up(columns, if(y_across_k, 64, 1)))
  products: if(planes, planes_factor, if(promotes, if(lone, lone_promoted_factor, promoted_factor), 1000)) * if(block_scales, if(swap, swap_scaled_factor, scaled_factor), 1000) / 1000
  least_cycles: tile_m / 32 * usual_width
  tensor_cycles: least_cycles * tensor_factor * products / 1000000
  column_reads: tile_m / 64 * read_factor * (1 + planes)
  shared_cycles: ((if(packed, 16, 64) + usual_width) * column_reads + lines * if((y_across_k && width % 64 && across > 1) || (strands > 1 && strands * align_a < 128), unaligned_factor, if(x_across_k || y_across_k, across_factor, write_factor))) / 1000
  decode_cycles: packed * records_cycles / slabs + packed * tile_m / 64 * if(mxfp4, mxfp4_cycles, int4_cycles) * if(lone, lone_decode_factor, 1000) * if(by_warp, warp_decode_factor + warp_width_factor * (usual_width - 8), 1000) / 1000000
  # A warpgroup that decodes or promotes waits for its own products, however idle the tensor cores.
  turn_chain: turn_cycles + usual_width * if(lookahead, ahead_factor, turn_factor) / 1000 + lookahead * ((widths > 1) + (widths > 4) + (widths > 8)) * dispatch_cycles
  run_chain: usual_width * if(block_scales && swap, swap_run_factor, run_factor) / 1000
  own_cycles: if(dtype == e4m3, stack * run_chain + run_stage_cycles / slabs, soft_max(decode_cycles, (packed && !by_warp) * stack * turn_chain))
  extra_cycles: routed * swap * usual_width * box_cycles / routed_box / cluster_m + (if(lone, lone_stage_cycles, stage_cycles) + (cluster > cluster_k) * multicast_cycles) / slabs + (block_scales && !swap) * (tile_n / b_scale_pitch - 1) * b_scale_cycles
  ring_cycles: latency_cycles / ((ring_stages - 1) * slabs)
  slab_cycles: soft_max(soft_max(tensor_cycles, shared_cycles, own_cycles) + extra_cycles, ring_cycles)
  tail_cycles: soft_max(soft_max(tensor_cycles / tail_parts, shared_cycles - (width - width / tail_parts) * column_reads / 1000, own_cycles) + extra_cycles, ring_cycles)
  slab_count: ceil_div(k_tiles, slices) * slabs
  block_ns: slab_count * slab_cycles * 1000 / clock_mhz
  tail_ns: if(tail_parts > 1, slab_count * tail_cycles * 1000 / clock_mhz, block_ns)

  # What a block takes, in picoseconds, of all that the blocks share: the cache, memory and power.
  # Blocks in one group of compute units share their reads of the cache. Lone blocks are placed beside
  # their neighbours in the order, but clusters are dealt out to the groups in turn.
  # `x_own` and `y_own` are the thousandths of its reads that a block pays for. A run of lone blocks
  # pays once for each row and each column of tiles that it covers.
  weights_near: if(cluster > 1, 1, min(sharing, 8))
  rows_near: if(cluster > 1, 1, max(16 / sharing, 1))
  x_near: if(routed, if(swap, weights_near, rows_near), if(height >= min(down, 8) && (!cuts_k || down % 8 == 0), across, 1))
  y_near: if(routed, if(swap, rows_near, weights_near), if(height > 1, ceil_div(down, 8), max(16 / cluster / across, 1)))
  neighbours: min(near_blocks, down * across)
  x_own: if(routed || cluster > 1, 1000 / min(x_near, 8), min(height * 1000 + (neighbours - 1) * 1000 / across, min(down, neighbours) * 1000) / neighbours)
  y_own: if(routed || cluster > 1, 1000 / min(y_near, 8), min((neighbours + height - 1) * 1000 / height, across * 1000) / neighbours)
  kept: if(cluster > 1, cluster_kept_factor, kept_factor)
  x_reads: x_loaded * (kept + (1000 - kept) * x_own / 1000) * (warm_factor + (1000 - warm_factor) * rows / max(rows, columns)) / 1000 * if(cluster_n > 1, 1000 / cluster_n + multicast_factor, 1000) / 1000
  y_reads: (lines - x_loaded) * (kept + (1000 - kept) * y_own / 1000) * (warm_factor + (1000 - warm_factor) * columns / max(rows, columns)) / 1000 * if(cluster_m > 1, 1000 / cluster_m + multicast_factor, 1000) / 1000
  cache_ps: slab_count * (x_reads + y_reads) * if(cluster > 1, cluster_cache_factor, 1000) * 128 / cache_bytes_a_cycle / clock_mhz
  rereads: if(routed, 0, min(max(4 * columns * k * dtype_size * 100 / cache_size - 100, 0), 100) * (ceil_div(down, max(height, units / cluster / across)) - 1) * columns / 100 + if(height * cluster_m * tile_m * k * dtype_size > cache_size / 2, (ceil_div(band_tiles * cluster, units) - 1) * if(packed, rows / 4, rows), 0))
  memory_ps: (operand_bytes + rereads * k * dtype_size * items) / usual_blocks * if(slabs == 1, short_read_factor, 1000) * (memory_factor + if(tile_m == 64 && swap, narrow_read_factor, 0) + (routed && !swap) * unswapped_read_factor + (sharing > 1) * shared_read_factor + routed * min(usual_tiles - live, live) * spilled_read_factor / live) / 1000 / bandwidth
  useful: if(routed, least_cycles, round_up(rows, tile_m) / 64 * round_up(columns, if(widths > 1, 8, width)) * 2 / (down * cluster_m * across * cluster_n))
  power_ps: slab_count * (useful * products / 1000 * tensor_energy + shared_cycles * shared_energy + decode_cycles * decode_energy) * 1000 / clock_mhz / compute_units + (cache_ps * cache_energy + memory_ps * memory_energy) / 1000
  common_ps: soft_max(cache_ps, memory_ps, power_ps)
  whole_waves: (usual_blocks - 1) / units
  last_wave: usual_blocks - whole_waves * units
  last_ns: last_wave * if(tail_parts > 1, soft_max(cache_ps * tail_parts, memory_ps, power_ps), common_ps) / 1000

  # Results go out after each tile, unless another warpgroup or the next tile hides that.
  result_size: tile_m * usual_width * if(partial, 4, out_size) / cluster_k
  store_cycles: tile_cycles + result_size * if(tma_store || gated_runs, if(chunk_bytes < 128 && !swap, short_store_factor, store_factor), if(buffers, drained_store_factor, if(partial, partial_store_factor, if(paired_c, plain_store_factor, if(swap && align_c < 16, split_store_factor, scalar_store_factor))))) / 1000
  shown_cycles: if(pingpong, max(store_cycles - slab_count * slab_cycles, 0), store_cycles * 1000 / (1000 + held * held_factor))
  exchanged_cycles: cuts_k * (exchange_cycles + tile_m * usual_width * 4 * (cluster_k - 1) / cluster_k * exchange_factor / 1000)
  wave_ns: soft_max(block_ns + routed * cuts_k * restart_ns + (shown_cycles + exchanged_cycles) * 1000 / clock_mhz, units * common_ps / 1000)
  # Another routing has a tile more or fewer, and so may add a wave or save one. In thousandths.
  doubt: routed * (m > 1) * (live < experts || spilled > 0) * ordered * cluster * doubt_factor / 1000
  doubted_waves: if(doubt, (max(last_wave + doubt - units, 0) - (whole_waves > 0) * max(doubt - last_wave, 0)) * 500 / doubt, 0)
  last_wave_ns: soft_max(tail_ns, last_ns) + min(tail_ns, last_ns) * overlap_factor / 1000 + (soft_max(store_cycles, last_wave * result_size / drain_bytes_a_cycle) + exchanged_cycles) * 1000 / clock_mhz + doubted_waves * max(block_ns - last_ns / 2, 0) / 1000
