# For a manifest whose `early_launch` lets the next kernel start before this one ends.
constraints:
  - early_launch == 0 || (cuda && sm >= 90)
