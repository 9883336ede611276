# The end of a GPU template's estimate. Three things can limit a kernel: the cycles for which a
# compute unit is `busy` with its groups, those that it spends `waiting` for them one wave after
# another, and memory. The longest decides, and the next adds a part that grows as it comes near.
# The manifest gives busy and waiting; its groups, split_k, threads, used_registers and local_bytes;
# and these constants:
#   cold_launch_ns            what any launch takes, with its first loads from memory
#   memory_permille           the time to move the operands, over that at the full bandwidth
#   exposed_wait_permille     the part that is added when busy and waiting are equal
#   exposed_memory_permille   likewise, of those two and memory
# It includes cached.part.yaml before this. Edition 1.3.
derived:
  load: ceil_div(groups * split_k, compute_units)
  quarter_warps: ceil_div(load * threads, 128)  # that fall to each quarter of a compute unit
  # Facts of the hardware. A compute unit has the registers for so many groups, in four quarters that
  # each serve whole warps, and holds so many at once.
  register_groups: unit_registers / 128 / max(used_registers, 1) * 128 / max(threads, 1)
  unit_threads: if(sm == 75, 1024, if(in(sm, 86, 87, 89, 110, 120, 121), 1536, 2048))
  unit_groups: if(in(sm, 75, 86, 87), 16, if(in(sm, 89, 110, 120, 121), 24, 32))
  resident: max(1, min(unit_groups, unit_threads / max(threads, 1), register_groups, max(local_memory + 1024, 65536) / (local_bytes + 1024)))
  real_products: 1 + 3 * complex  # in one product of the dtype
  # A multiply-add's time over f32's, and the cycles of a tensor core's product of doubles.
  multiply_cost: real_products * if(in(dtype, f64, c64), double_ratio, 1)
  doubles_cycles: if(sm == 90, 8, 16) * double_ratio
constants:
  cached_wait_permille: 780  # of the waiting, which is left where the operands are in the cache
costs:
  waited: waiting * (1000 - cached + cached * cached_wait_permille / 1000) / 1000
  compute_ns: overlap(busy, waited, exposed_wait_permille) * 1000 / clock_mhz
  memory_ns: operand_bytes / bandwidth * memory_permille / 1000
  kernel_ns: max(cold_launch_ns - cached_saving, 0) + overlap(compute_ns, memory_ns, exposed_memory_permille)
