# What the teaching templates wait for, beside their arithmetic: the launch and memory. Edition 1.1.
costs:
  waiting_ns: 3000 + if(cpu, 0, 50 * k + operand_bytes * 3 / bandwidth)
