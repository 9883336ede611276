# What goes with cpu_vector.h. The manifest gives its `width`, and says whether it `needs_spacing`.
# Edition 1.1.
derived:
  parts: 1 + complex
  real_size: sum_size / parts
  native: ceil_div(width * real_size, vector_bytes)  # the registers in a vector
  spacing: if(cpu && needs_spacing, 64, 1)  # groups for each task: see group_has_task()
