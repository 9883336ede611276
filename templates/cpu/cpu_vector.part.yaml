# What goes with cpu_vector.h. The manifest gives its `width`. It is included first. Edition 1.2.
derived:
  parts: 1 + complex
  real_size: sum_size / parts
  native: ceil_div(width * real_size, vector_bytes)  # the registers in a vector
  task_groups: if(cpu, 64, 1)  # see group_has_task()
  most_tasks: 32 * compute_units
  slowdown: if(cpu, 1, 1000)  # of the estimate, on any other device
constraints:
  - k < 1 << 40
