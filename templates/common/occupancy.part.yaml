# For a manifest whose `occupancy` is the groups that a compute unit must hold at once. It gives its
# threads and local_bytes, and the registers of a thread: those that it cannot do without, as
# needed_registers, and those that the compiler would take if it could, as wanted_registers.
# Edition 1.1.
derived:
  allowed_registers: unit_registers / max(threads * occupancy, 1)
  used_registers: min(wanted_registers, allowed_registers)
constraints:
  - needed_registers <= min(255, allowed_registers)
  # This is not overlap.part.yaml's `resident`, and does not follow the hardware: it is what 0.1.0
  # allowed, so profiles may hold any such config.
  - occupancy == 1 || (cuda && occupancy * local_bytes <= local_memory && occupancy * threads <= 1024)
