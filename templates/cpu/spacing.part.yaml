# The groups that are launched for each task: see group_has_task() in cpu_vector.h. The manifest says
# whether it `needs_spacing`. Edition 1.1.
derived:
  spacing: if(cpu && needs_spacing, 64, 1)
